"""What a fight refers to but does not own: its scenario, game, tuning and interrupts.

A saved state holds only their names. That is why a changed tunable or behaviour takes effect when it is run.
"""

from collections.abc import Iterator
from typing import Any

from sandbox.bots.hsm.interrupt import INTERRUPTS, Interrupt
from sandbox.config.game_file.game import KINDS
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Spec
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.saved_state.graph import Symbol


def surroundings(scenario: Scenario, tuning: Tuning) -> dict[Symbol, Any]:
    game = tuning.game
    found: dict[Symbol, Any] = {("game",): game, ("tuning",): tuning, **dict(_specs(scenario, ("scenario",)))}
    for kind in KINDS:
        found |= {("game", kind, name): entry for name, entry in getattr(game, kind).items()}
    for section in game.tunables.sections.values():
        rows: list[Any] = [tuple(row) for row in tuning.rows]
        rows = rows if section.per_bot else [(name,) for name in section.groups(game.names).values()]
        found |= {("tuning", section.key, *row): one for row, one in zip(rows, tuning.each(section), strict=True)}
    found |= {("profile", *row): tuning.profile(*row) for row in tuning.rows}
    return found | {symbol_of(one): one for one in (*INTERRUPTS, *game.behaviours.interrupts)}


def symbol_of(interrupt: Interrupt) -> Symbol:
    return "interrupt", interrupt.mode, interrupt.name


def _specs(value: Any, path: Symbol) -> Iterator[tuple[Symbol, Spec]]:
    if isinstance(value, Spec):
        yield path, value
        for key in ("map", "objects", "areas", "actors"):
            yield from _specs(getattr(value, key, None), (*path, key))
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from _specs(item, (*path, place))
