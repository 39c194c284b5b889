"""Works out what each entry of a game file takes from the entry that it is `like`."""

from collections.abc import Mapping
from typing import Any, TypeVar

from sandbox.config.errors import FieldError
from sandbox.config.game_file.game import default_label
from sandbox.config.game_file.spec import EMBLEMS, ClassEntry, GameEntry, Seat, TeamEntry, VehicleEntry
from sandbox.config.messages import shown, suggest

E = TypeVar("E", bound=GameEntry)

_NOT_INHERITED = ("like", "label", "set", "allies", "teams")
_COLOURS = ("#ff5c2c", "#247cff", "#f0beff", "#ffd23c", "#2fd6c3", "#b05cff", "#f4f4f4", "#9be03a")
"""For teams that choose none."""


def inherit(kind: str, own: Mapping[str, E], shipped: Mapping[str, E], usual: str | None) -> dict[str, E]:
    """Return a file's entries of one kind, complete. One with no `like` is like the shipped entry `usual`, if any."""
    done: dict[str, E] = {}
    for name, entry in own.items():
        like = entry.like or usual
        parent = None if like is None else done.get(like) or shipped.get(like)
        if like is not None and parent is None:
            raise FieldError(_why_unknown(name, own, [*done, *shipped]), kind, name, "like")
        fields = {key: value for key, value in parent.given().items() if key not in _NOT_INHERITED} if parent else {}
        fields |= entry.given() | {"like": like}
        fields["label"] = entry.label or (name if isinstance(entry, TeamEntry) else default_label(name))
        if isinstance(entry, TeamEntry):
            _complete_team(fields, entry, parent, list(done.values()))
        elif isinstance(entry, ClassEntry) and "role" in entry.given():
            fields["look"] = entry.given().get("look", entry.role)
        elif isinstance(entry, VehicleEntry):
            seats = [seat for seat in fields.get("seats", entry.seats) if seat.role != "passenger"]
            listed = len(entry.seats) - len(seats) if "seats" in entry.given() else 0
            fields["passengers"] = listed + (entry.passengers if listed else fields.get("passengers", 0))
            fields["seats"] = seats + [Seat(role="passenger")] * fields["passengers"]
        done[name] = entry.model_copy(update=fields)
    return done


def _complete_team(fields: dict[str, Any], entry: TeamEntry, parent: Any, earlier: list[Any]) -> None:
    fields["arms"] = (parent.arms if parent else {}) | entry.arms
    if entry.mix:
        fields["leader"] = entry.leader
    # Two teams that look alike cannot be told apart, so each gets a colour and a shape that is still free.
    for key, choices in (("colour", _COLOURS), ("emblem", EMBLEMS)):
        taken = [getattr(team, key) for team in earlier]
        if key not in entry.given() and fields.get(key) in (None, *taken):
            fields[key] = next(choice for choice in choices if choice not in taken)


def _why_unknown(name: str, own: Mapping[str, GameEntry], known: list[str]) -> str:
    chain = [name]
    while (like := own[chain[-1]].like or "") in own and like not in chain:
        chain.append(like)
    if like in chain:
        return f"goes round in a loop: {' is like '.join([*chain, like])}"
    if len(chain) > 1:
        return f"{shown(chain[1])} comes later in the file; move it above {shown(name)}"
    return f"{shown(like)} is not known; {suggest(like, known)}"
