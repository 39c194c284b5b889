"""Builds a game from the checked fields of its file, and from the default game's entries."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import sandbox.config.game  # noqa: F401 - declares the tunables that an entry sets
from sandbox.config.behaviours import behaviours_in_use
from sandbox.config.errors import FieldError
from sandbox.config.game.soldiers import ARMS
from sandbox.config.game_file.game import KINDS, Game
from sandbox.config.game_file.inheritance import inherit
from sandbox.config.game_file.spec import GameSpec
from sandbox.config.limits import MAX_CLASSES, MAX_ENTRIES, MAX_TEAMS
from sandbox.config.messages import shown, suggest
from sandbox.config.names import SUITS, VOICE_CODES
from sandbox.config.tunables.sections import SECTIONS
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import read_values

_EQUIPMENT = {"weapons": "weapon", "throwables": "throwable", "armour": "armour", "vehicles": "vehicle"}
"""The section of tunables for each kind of equipment."""
_KINDS_OF_ARM = (*ARMS[1:-1], *(f"{suit}_suit" for suit in SUITS), "melee", "knight", "mage", "rogue")


def build_game(spec: GameSpec, base: Game | None, source: dict[str, Any], path: Path | None) -> Game:
    """`base` is the game whose entries this one builds on, if any. Raises `FieldError`."""
    _check_names(spec, base)
    entries = {kind: _entries(kind, spec, base) for kind in KINDS}
    _adopt_classes(entries, spec, base)
    game = Game(
        name=spec.name or (path.stem if path else "game"), **entries,
        garage=tuple(spec.vehicles or entries["vehicles"]),
        arms=(base.arms if base else {}) | spec.arms,
        voice=(base.voice if base else {code: code for code in VOICE_CODES}) | spec.voice,
        values=dict.fromkeys((f"mix.{name}" for name in entries["classes"]), 1.0), unused=frozenset(),
        promises=spec.promises, source=source, path=path, behaviours=behaviours_in_use(),
    )  # fmt: skip
    _check_references(game, spec)
    values, unused = _ValueReader(game, spec, base).read()
    return replace(game, values=values, unused=frozenset(unused))


def _check_names(spec: GameSpec, base: Game | None) -> None:
    for kind in KINDS:
        own, most = getattr(spec, kind), {"teams": MAX_TEAMS, "classes": MAX_CLASSES}.get(kind, MAX_ENTRIES)
        if len(own) > most:
            raise FieldError(f"{len(own):,} are more than the limit of {most}", kind, list(own)[most])
        if not own and not base:
            raise FieldError(f"a standalone game needs its own `{kind}`", "standalone")
        taken = _taken_names(kind, spec, base)
        for name in own:
            if holder := taken.get(name.casefold()):
                raise FieldError(f"the name clashes with {holder}", kind, name)
            taken[name.casefold()] = f"{shown(name)} above; choose another"
    if len(spec.teams) == 1:
        raise FieldError(f"a game needs 2 to {MAX_TEAMS} teams, not 1", "teams")


def _taken_names(kind: str, spec: GameSpec, base: Game | None) -> dict[str, str]:
    """Return what already has each name that an entry of this kind must not have."""
    taken: dict[str, str] = {}
    # Events name a weapon and a throwable in the same field.
    for shared in ("weapons", "throwables") if kind in ("weapons", "throwables") else (kind,):
        if base and shared in _EQUIPMENT:
            advice = "choose another, and say `like: {0}`, or change that one under the game's own `set`"
            taken |= {name: f"the shipped {_EQUIPMENT[shared]}; {advice.format(name)}" for name in base.names[shared]}
    if kind == "weapons":
        taken |= {
            arm: f"the kind of weapon `{arm}`; choose another, such as my_{arm}" for arm in (*ARMS, *_KINDS_OF_ARM)
        }
        taken["wreck"] = "what events call a vehicle's explosion; choose another"
    if kind == "throwables":
        taken |= {name.casefold(): f"the weapon {shown(name)}; choose another" for name in spec.weapons}
    return taken


def _entries(kind: str, spec: GameSpec, base: Game | None) -> dict[str, Any]:
    """A game has the default game's equipment as well as its own, and those teams or classes only if it has none."""
    own, shipped, usual = getattr(spec, kind), getattr(base, kind, {}), None
    if kind in _EQUIPMENT:
        if base:
            usual = base.arms["rifle"] if kind == "weapons" else base.names[kind][0]
        return shipped | inherit(kind, own, shipped, usual)
    return inherit(kind, own, shipped, None) or {
        name: entry.model_copy(update={"like": name}) for name, entry in shipped.items()
    }


def _adopt_classes(entries: dict[str, dict[str, Any]], spec: GameSpec, base: Game | None) -> None:
    """A shipped class that the file names in a mix, or as a leader, joins the game. No other leader comes along."""
    classes, teams = entries["classes"], entries["teams"]
    named = [*spec.mix, *(name for team in spec.teams.values() for name in (*team.mix, team.leader))]
    for name in named:
        if base and name in base.classes and name not in classes:
            classes[name] = base.classes[name].model_copy(update={"like": name})
    for name, team in teams.items():
        if spec.classes and team.leader not in named:
            teams[name] = team.model_copy(update={"leader": None})
    for name, vehicle in entries["vehicles"].items():
        if name not in spec.vehicles and not set(vehicle.teams) & teams.keys():
            entries["vehicles"][name] = vehicle.model_copy(update={"teams": []})


def _require(name: str | None, known: Iterable[str], what: str, *where: str | int) -> None:
    if name is not None and name not in known:
        raise FieldError(f"{shown(name)} is not a {what}; {suggest(name, known)}", *where)


def _check_references(game: Game, spec: GameSpec) -> None:
    holders: list[tuple[Any, tuple[str, ...]]] = [(team, ("teams", name)) for name, team in spec.teams.items()]
    for holder, where in [(spec, ()), *holders]:
        for arm, weapon in holder.arms.items():
            _require(arm, _KINDS_OF_ARM, "kind of weapon", *where, "arms", arm)
            _require(weapon, game.weapons, "weapon", *where, "arms", arm)
        for class_name in holder.mix:
            _require(class_name, game.classes, "class", *where, "mix", class_name)
    if missing := [arm for arm in _KINDS_OF_ARM if arm not in game.arms]:
        raise FieldError(f"a standalone game needs a weapon in `arms` for {', '.join(missing)}", "arms")
    for name, team in spec.teams.items():
        _require(team.leader, game.classes, "class", "teams", name, "leader")
        for place, ally in enumerate(team.allies):
            _require(
                ally, [other for other in game.teams if other != name], "further team", "teams", name, "allies", place
            )
    if not any(map(game.enemies_of, game.teams)):
        raise FieldError("they are all allies, so nobody would fight", "teams")
    for name, vehicle in spec.vehicles.items():
        for place, owner in enumerate(vehicle.teams):
            _require(owner, game.teams, "team", "vehicles", name, "teams", place)
        for place, seat in enumerate(vehicle.seats):
            _require(seat.weapon, game.weapons, "weapon", "vehicles", name, "seats", place, "weapon")
            if (seat.role == "gunner") != bool(seat.weapon) and seat.role != "driver":
                raise FieldError("a gunner has a `weapon`, and a passenger has none", "vehicles", name, "seats", place)
        if [seat.role == "driver" for seat in vehicle.seats] != [True] + [False] * (len(vehicle.seats) - 1):
            raise FieldError("the first seat, and no other, is the driver's", "vehicles", name, "seats")
        if game.vehicles[name].width_m > game.vehicles[name].length_m:
            raise FieldError("is wider than it is long", "vehicles", name)
    for code in spec.voice:
        _require(code, VOICE_CODES, "voice code", "voice", code)
    for name, checks in spec.promises.items():
        for place, check in enumerate(checks):
            _require(check.you, game.classes, "class", "promises", name, place, "you")
            _require(check.bot, game.classes, "class", "promises", name, place, "bot")


class _ValueReader:
    """Checks every `set` and `mix` of a file, and gathers them under their full keys."""

    def __init__(self, game: Game, spec: GameSpec, base: Game | None) -> None:
        """`game` has all its entries, and none of its values yet."""
        self._game, self._spec, self._base = game, spec, base
        self._values: dict[str, Value] = {}
        self._unused: set[str] = set()

    def read(self) -> tuple[dict[str, Value], set[str]]:
        """Return the values, and the keys that mean nothing."""
        game, spec, base, values = self._game, self._spec, self._base, self._values
        for kind in _EQUIPMENT:
            self._read_equipment(kind)
        for kind, prefix in (("classes", "class"), ("teams", "team")):
            seen: list[str] = []
            for name, entry in getattr(game, kind).items():
                inherited = (
                    values if entry.like in seen and name in getattr(spec, kind) else base.values if base else {}
                )
                values |= _moved(inherited, f"{prefix}.{entry.like}", f"{prefix}.{name}")
                if own := getattr(spec, kind).get(name):
                    values |= self._mix(own.mix, f"team.{name}.", kind, name) if kind == "teams" else {}
                    values |= self._checked(own.set, f"{prefix}.{name}.", kind, name, "set")
                seen.append(name)
        if base and not spec.classes and not spec.mix:
            values |= _moved(base.values, "mix", "mix")
        values |= self._mix(spec.mix, "")
        for key, value in self._checked(spec.set, "", "set").items():
            plain = game.tunables.get(key)
            values[key] = plain.resolve(values[key], value) if plain and key in values else value
        for name, checks in spec.promises.items():
            for place, check in enumerate(checks):
                self._checked(check.set, "", "promises", name, place, "set")
        return values, self._unused - values.keys()

    def _read_equipment(self, kind: str) -> None:
        section, base, values = SECTIONS[_EQUIPMENT[kind]], self._base, self._values
        groups, own = section.groups(self._game.names), getattr(self._spec, kind)
        for name, entry in getattr(self._game, kind).items():
            group = groups[name]
            for place, field in enumerate(entry.unused):
                _require(field, section.fields, f"{section.key}'s tunable", kind, name, "unused", place)
                self._unused.add(f"{group}.{field}")
            if name not in own:
                values |= _moved(base.values if base else {}, group, group)
                continue
            values |= _moved(values, groups[entry.like], group) if entry.like else {}
            for key, value in self._checked(own[name].set, f"{group}.", kind, name, "set").items():
                tunable = self._game.tunables[key]
                values[key] = tunable.resolve(values.get(key, tunable.default), value)

    def _mix(self, shares: Mapping[str, Any], prefix: str, *where: str) -> dict[str, Value]:
        """A class that a mix leaves out has no share in it."""
        given = self._checked(shares, f"{prefix}mix.", *where, "mix")
        if given and not any(given.values()):
            raise FieldError("gives no class a share", *where, "mix")
        leaders = {team.leader for team in self._game.teams.values()}
        mixed = {*self._spec.mix, *(name for team in self._spec.teams.values() for name in team.mix)}
        others = [name for name in self._game.classes if name in mixed or name not in leaders]
        return {f"{prefix}mix.{name}": 0.0 for name in others} | given if given else {}

    def _checked(self, tree: Mapping[str, Any], prefix: str, *where: str | int) -> dict[str, Value]:
        try:
            return read_values(tree, self._game.tunables, prefix)
        except FieldError as misfit:
            raise FieldError(misfit.cause, *where, *misfit.where) from None


def _moved(values: Mapping[str, Value], old: str, new: str) -> dict[str, Value]:
    """Return the values whose keys begin with `old`, under keys that begin with `new`."""
    return {new + key.removeprefix(old): value for key, value in values.items() if key.startswith(f"{old}.")}
