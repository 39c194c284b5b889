"""Fills in the specification with one soldier's values, and draws its plots."""

import shlex
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sandbox.config.game.weapons import Weapon
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tunables.tunable import PICKS
from sandbox.config.tunables.value_text import format_value
from sandbox.config.tuning.tuning import Tuning
from sandbox.kit.duel import duellists
from sandbox.kit.formulas import Formulas, Soldier
from sandbox.kit.model import TOPICS, keys_of, soldier_of
from sandbox.kit.plots import HEIGHT, PLOTS, WIDTH

TEMPLATES = Path(__file__).with_name("templates")


def specification(tuning: Tuning) -> str:
    soldier, names = _subject(tuning), [name for who in duellists(tuning.game) for name in who]
    tables = {topic: [_row(key, tuning, soldier) for key in keys_of(topic, tuning)] for topic in TOPICS}
    return _render("specification.md.jinja", soldier=soldier, tables=tables, duellists=shlex.join(names))


def plot(tuning: Tuning, topic: str) -> bytes:
    """As SVG."""
    curves = PLOTS[topic](Formulas(tuning, _subject(tuning)))
    return _render("plot.svg.jinja", plot=curves, width=WIDTH, height=HEIGHT).encode()


def _subject(tuning: Tuning) -> Soldier:
    team = tuning.game.rivals[0]
    return soldier_of(tuning, team, tuning.game.classes_of(team)[0])


def _row(key: str, tuning: Tuning, soldier: Soldier) -> dict[str, str]:
    section, _, name = key.partition(".")
    if section == Weapon.key:
        tunable = Weapon.fields[name]
        value = getattr(tuning.each(Weapon)[tuning.game.index("weapons", soldier.weapon)], name)
    else:
        tunable, value = tuning.tunables[key], tuning.value_for(Scope(soldier.team, soldier.class_name), key)
    pick = f" It is {PICKS[tunable.pick]}." if tunable.kind == "pair" else ""
    return {"key": key, "value": format_value(value), "unit": tunable.unit, "help": tunable.help + pick}


def _render(template: str, **given: Any) -> str:
    pages = Environment(loader=FileSystemLoader(TEMPLATES), undefined=StrictUndefined, trim_blocks=True)
    return pages.get_template(template).render(given) + "\n"
