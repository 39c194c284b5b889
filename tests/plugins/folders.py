"""A small behaviour, and variations on it."""

from textwrap import dedent

from sandbox.api import Fight, parse_scenario

WALKER = """\
from sandbox.api import *

class Walking(Section, key="walking", per_bot=True):
    pace: float = number(1, 0, 1, "", "How fast.")

class Walk(State):
    name = "walk"

    def think(self, bot):
        bot.move_to((95, 20), bot.tuning[Walking].pace)

@interrupt(Priority.COMBAT + 1, to=Walk)
def set_off(bot):
    return Transition(Walk(), "wants to")
"""
THINK = "bot.move_to((95, 20), bot.tuning[Walking].pace)"
THINK_LINE = 10
FIELD = "map: {size: [100, 40]}\nseconds: 8\nactors: [{name: a, team: TR, at: [50, 20]}]\n"


def thinking(line):
    return WALKER.replace(THINK, line)


def folder_with(parent, **files):
    folder = parent / "mine"
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / f"{name}.py").write_text(dedent(text), encoding="utf-8")
    return folder


def fight_with(parent, scenario=FIELD, **files):
    return Fight(parse_scenario(scenario, behaviours=folder_with(parent, **files)))
