"""The state chart and the priorities, as data."""

from typing import Any

from sandbox.bots.hsm.chart import summary_of
from sandbox.bots.hsm.interrupt import INTERRUPTS, InterruptList
from sandbox.bots.hsm.state import State, declared
from sandbox.bots.priority import Priority
from sandbox.config.game_file.game import Game

FORMAT = 1


def states_document(game: Game) -> dict[str, Any]:
    """States of different parents may share a name, so each has an id. A user's behaviours are included."""
    ids: dict[type[State], str] = {}
    reached: list[type[State]] = []

    def id_of(state: type[State]) -> str:
        if state not in ids:
            namesakes = sum(other.__name__ == state.__name__ for other in reached)
            ids[state] = f"{state.__name__}#{namesakes + 1}" if namesakes else state.__name__
            reached.append(state)
        return ids[state]

    def edges(targets: dict[type[State], str]) -> list[dict[str, str]]:
        return [{"to": id_of(to), "when": when} for to, when in targets.items()]

    interrupts = [
        {"name": one.name, "priority": one.priority, "starts": [*map(id_of, one.to)], "when": summary_of(one.check)}
        | {field: getattr(one, field) for field in ("mode", "roles", "classes", "seated", "replaces")}
        for one in InterruptList((*game.behaviours.interrupts, *INTERRUPTS)).all
    ]
    # The list grows as the edges name further states.
    states = {
        ids[state]: {
            "name": state.name,
            "about": summary_of(state),
            "children": edges(declared(state, "children")),
            "transitions": edges(declared(state, "transitions")),
        }
        for state in reached
    }
    return {
        "title": "Botfeel engine kit: states and priorities",
        "format": FORMAT,
        "priorities": {level.name.lower(): level.value for level in Priority},
        "roles": game.roles,
        "interrupts": interrupts,
        "switched_off": [{"name": off.name, "classes": off.classes} for off in game.behaviours.switched_off],
        "states": states,
    }
