"""Released settings files still apply to the window."""

import os
from pathlib import Path

import yaml

from sandbox.config.shipped import SCENARIOS
from sandbox.view.ui.keys import code_of
from tests.released.releases import as_stored, every_file, every_release, names_of


def write_settings(text):
    path = Path(os.environ["BOTFEEL_SETTINGS"])
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)


def window_of(play, scenario):
    return play((SCENARIOS / f"{scenario}.yaml").read_text("utf-8"), size=(640, 360)).app


@every_file("settings.yaml")
def test_settings_are_read_as_stored(path, play):
    write_settings(path.read_text())
    stored, window = yaml.safe_load(path.read_text()), window_of(play, "duel")
    del stored["format"]
    # The model keeps unknown keys too, but they would have no effect.
    settings = window.settings.now
    assert as_stored(settings.model_dump(include=set(type(settings).model_fields)), stored) == stored
    for action, keys in stored["keys"].items():
        assert window.keys.bindings[action] == tuple(map(code_of, keys))


@every_release
def test_a_key_can_be_bound_to_every_released_action(release, play):
    for scenario, actions in names_of(release)["key_actions"].items():
        # Escape always opens the menu.
        keys = {action: "ESCAPE" if action == "menu" else f"#{300 + place}" for place, action in enumerate(actions)}
        write_settings(yaml.safe_dump({"format": 1, "keys": {action: [key] for action, key in keys.items()}}))
        bindings = window_of(play, scenario).keys.bindings
        assert {action: bindings.get(action) for action in keys} == {a: (code_of(key),) for a, key in keys.items()}
