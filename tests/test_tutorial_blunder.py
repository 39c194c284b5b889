"""The tutorial's third part, followed to the letter: once by its commands, and once by its keys and clicks."""

import re
import shlex
from pathlib import Path

import pygame
import pytest

from sandbox.config.names import TICK_S
from sandbox.config.scenario.setup import load_setup
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.tools.timeline.moments import MomentController
from tests.cli.conftest import botfeel  # noqa: F401
from tests.view.driver import Driver

PAGE = (Path(__file__).parents[1] / "docs/tutorial-blunder.md").read_text(encoding="utf-8")
STEPS = [
    {key: value for key, value in found.groupdict().items() if value is not None}
    for found in re.finditer(
        r"(?m)`(?P<file>[\w-]+\.yaml)`:\n\n```yaml\n(?P<text>[^`]*)```"
        r"|^\$ botfeel (?P<line>.+)\n(?P<shown>(?:(?!```|\$ ).*\n)*)"
        r"|^\d\. (?:Press (?P<key>\w)\.|Click \*\*(?P<button>[^*]+)\*\*)",
        PAGE,
    )
]


def settle(game):
    for _ in range(5000):
        game.app.update(TICK_S)
        if game.find(Inspector).name and not game.find(MomentController).work:
            return
    raise AssertionError("the window does not get there")


def click(game, label):
    game.picture()
    game.move_mouse(*next(spot.box for spot in game.find(Dialog).buttons if spot.name == label).center)
    game.click()


@pytest.mark.parametrize("in_window", [False, True], ids=["commands", "window"])
def test_the_page_leads_from_a_blunder_to_a_test_that_fails_and_then_passes(botfeel, monkeypatch, in_window):  # noqa: F811
    assert len(STEPS) == sum(map(PAGE.count, ("```yaml", "$ botfeel", ". Press ", ". Click ")))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    game, codes, cards = None, [], ""
    for step in STEPS:
        words = shlex.split(step.get("line", ""))
        if "file" in step:
            Path(step["file"]).write_text(step["text"], encoding="utf-8")
        elif words[:1] == ["play"] and in_window:
            game = Driver(load_setup(words[1]))
            game.run(8)
        elif not words and game:
            game.tap(step["key"]) if "key" in step else click(game, step["button"])
            settle(game)
            cards = f"{asked.title}\n{asked.text}\n" if (asked := game.find(Dialog).question) else cards
        elif words and words[0] != "play":
            if words[0] == "moment" and game:
                printed = cards.replace("\n", "\n  ").rstrip(" ")
                game.app.close()
            else:
                code, *printed = botfeel(*words)
                codes += [code] * (words[0] == "run")
            assert re.fullmatch(".*".join(map(re.escape, step["shown"].split("..."))), "".join(printed), re.S), printed
    assert codes == [1, 0, 1]
    assert sorted(path.name for path in Path().glob("*.yaml")) == [
        "ada-sat-on-grenade.yaml",
        "depot.yaml",
        "tunables.yaml",
    ]
