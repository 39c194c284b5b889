import json
import sys
from pathlib import Path

import pytest

SCENARIO = """
map: {size: [40, 40]}
actors: [{name: a, team: TR, at: [5, 5]}]
script: [{t: 0.2, set: {class.vet.vision.fov_deg: 99}}]
"""


@pytest.mark.parametrize("driver", ["dummy", None], ids=["window", "no display"])
def test_play_leaves_the_last_values_in_the_file(botfeel, monkeypatch, driver):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    if driver:
        monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    Path("s.yaml").write_text(SCENARIO)
    options = "--seconds", "0.5", "--size", "800x500", "--set", "vision.fov_deg=70"
    assert botfeel("play", "s.yaml", "--export-live", "v.json", *options).code == 0
    soldiers = json.loads(Path("v.json").read_bytes())["soldiers"]["TR"]
    assert [soldiers[name]["values"]["vision.fov_deg"] for name in ("basic", "vet")] == [70, 99]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play duel --export-live values.txt", "--export-live wants a name that ends in .json"),
        ("play duel --export-live absent/values.json", "no such folder"),
        ("export --kit mine.json", "already exists" if sys.platform == "win32" else "not a directory"),
        ("export --kit kit --changed", "neither -o nor --changed"),
    ],
)
def test_a_bad_target_is_refused(botfeel, arguments, cause):
    Path("mine.json").write_text("{}")
    result = botfeel(*arguments.split())
    assert result.code == 2
    assert cause in result.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"mine.json": "{}"}
