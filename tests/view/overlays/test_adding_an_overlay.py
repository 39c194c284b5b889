"""The example in docs/window-code.md works as the page says, once it is saved as a file."""

import re
import sys
from pathlib import Path

import pygame
import pytest

from sandbox.cli import main
from sandbox.view import overlays
from sandbox.view.overlays import overlay
from sandbox.view.overlays.overlay import BotOverlays, Overlay
from sandbox.view.ui.style import ACCENT
from tests.view.driver import yard

PAGE = (Path(__file__).parents[3] / "docs/window-code.md").read_text(encoding="utf-8")
FOE = "{name: foe, team: NC, at: [62, 50], facing: 180, order: hold}"


@pytest.fixture
def shipped_overlays(monkeypatch):
    """Lets a test add to the registry. A reader may have saved the example already, so that is taken out."""
    kept = {name: type(made) for name, made in BotOverlays().by_name.items() if name != "target_lines"}
    monkeypatch.setattr(overlay, "OVERLAYS", kept)


@pytest.fixture
def example(shipped_overlays, tmp_path, monkeypatch):
    (source,) = re.findall(r"(?ms)^```python\n(.*?)^```", PAGE)
    (folder := tmp_path / "overlays").mkdir()
    (folder / "from_the_page.py").write_text(source, encoding="utf-8")
    monkeypatch.setattr(overlays, "__path__", [*overlays.__path__, str(folder)])
    yield
    sys.modules.pop("sandbox.view.overlays.from_the_page")


def accented(pixels):
    return (pixels == ACCENT).all(axis=2).sum()


def test_its_key_draws_a_line_to_the_target(example, play):
    game = play(yard(FOE))
    game.you.body.invulnerable = True
    game.run(2)
    before = accented(game.around(56, 50))
    game.hold("T", mod=pygame.KMOD_LCTRL)
    assert accented(game.around(56, 50)) > before + 20
    assert game.app.keys.label("target_lines") == "Ctrl+T"


def test_the_pages_command_draws_it_in_a_picture(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    line, counts = re.search(r"(?m)^botfeel (shot .*)", PAGE)[1], []
    for command in (line.replace("--overlay target_lines", ""), line):
        with pytest.raises(SystemExit, match=r"^0$"):
            main(command.split())
        counts.append(accented(pygame.surfarray.array3d(pygame.image.load("targets.png"))))
    assert counts[1] > counts[0] + 100


def test_an_overlay_with_no_key_waits_for_one(shipped_overlays, play):
    class Keyless(Overlay):
        name, help = "keyless", "No key"

    game = play(yard())
    assert game.app.keys.label("keyless") == "unbound"
    game.app.keys.choose({"keyless": ["KP_9"]})
    game.tap("KP_9")
    assert game.find(BotOverlays).names_on == ["keyless"]


def test_a_name_that_is_taken_is_refused(shipped_overlays):
    with pytest.raises(TypeError, match="Second and RouteOverlay are both named 'routes'"):

        class Second(Overlay):
            name = "routes"


def test_no_two_actions_of_the_window_share_a_name(play):
    names = [action.name for component, _ in play(yard()).app.parts.table for action in component.actions]
    assert sorted(names) == sorted(set(names))


def test_every_file_that_the_page_names_exists():
    root = Path(overlays.__file__).parents[3]
    paths = set(re.findall(r"`(\w+/[\w/.]+)`", PAGE)) - {"sandbox/view/overlays/targets.py"}
    assert paths
    assert [path for path in paths if not (root / path).exists() and not (root / "sandbox/view" / path).exists()] == []
