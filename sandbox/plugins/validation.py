"""Finds the mistakes in what a user's files declare, before any fight runs them."""

import re
from collections.abc import Iterator
from typing import Any

from sandbox.bots.hsm.interrupt import INTERRUPTS, Interrupt
from sandbox.bots.hsm.state import Parent, State, declared
from sandbox.config.behaviours import BehaviourError, Behaviours
from sandbox.config.errors import InputError
from sandbox.config.game_file.files import default_game
from sandbox.config.game_file.game import Game
from sandbox.config.messages import shown, suggest
from sandbox.core.declarations import is_users
from sandbox.core.events.base import EVENT_KINDS
from sandbox.modes import MODES

_WORD = re.compile(r"[^\W\d][\w-]{0,59}")
# The other keys at the top of a tunables file, and those that tell the kinds of file apart.
_RESERVED = ("class", "team", "actor", "extends", "format", "behaviours", "map", "grenade")


def classes_of(version: Behaviours) -> list[type]:
    """Every class that the files define."""
    found = (value for module in version.modules.values() for value in vars(module).values())
    return list(dict.fromkeys(value for value in found if isinstance(value, type) and is_users(value)))


def check_declarations(version: Behaviours) -> None:
    """Raise `BehaviourError` at the first mistake."""
    for mistakes in (_in_names, _in_interrupts, _in_states, _in_modes):
        for culprit, cause in mistakes(version):
            raise version.error_in(culprit, cause)


def unknown_classes(game: Game) -> Iterator[BehaviourError]:
    """Yield a warning for each class that the game's behaviours name, and that the game lacks."""
    version = game.behaviours
    for one in (*version.interrupts, *version.switched_off):
        for name in one.classes or ():
            if name not in game.classes:
                cause = f"the game {game.name} has no class {shown(name)}; {suggest(name, game.classes)}"
                is_interrupt = isinstance(one, Interrupt)
                yield version.error_in(one.check, cause) if is_interrupt else BehaviourError(cause, one.file, one.line)


def _in_names(version: Behaviours) -> Iterator[tuple[Any, str]]:
    for what, own, taken in (
        ("key", version.sections, _RESERVED),
        ("event", version.events, EVENT_KINDS),
        ("mode", version.modes, MODES),
    ):
        for name, kind in own.items():
            if not isinstance(name, str) or not _WORD.fullmatch(name):
                yield kind, f"the {what} of {kind.__name__} must be one word, not {shown(name)}"
            if name in taken:
                yield kind, f"Botfeel already has the {what} {shown(name)}; choose another name"
    for section in version.sections.values():
        if section.entries:
            yield section, f"{section.__name__} cannot have `entries`; use per_bot=True for values by class"
        try:
            for tunable in section.tunables({}):
                for value in (tunable.default, *tunable.by.values()):
                    tunable.check(value)
        except InputError as error:
            yield section, f"the default of {error.cause}"


def _in_interrupts(version: Behaviours) -> Iterator[tuple[Any, str]]:
    shipped, modes, seen = {one.name for one in INTERRUPTS}, [*MODES, *version.modes], set()
    for one in version.interrupts:
        if one.name in seen:
            yield one.check, f"another interrupt is already named {one.name}; rename one"
        seen.add(one.name)
        if one.replaces is not None and one.replaces not in shipped:
            yield (
                one.check,
                f"replaces: no shipped interrupt is {shown(one.replaces)}; {suggest(one.replaces, shipped)}",
            )
        if one.name in shipped and one.replaces != one.name:
            yield one.check, f'a shipped interrupt is named {one.name}: rename yours, or add replaces="{one.name}"'
        if one.mode is not None and one.mode not in modes:
            yield one.check, f"mode: {shown(one.mode)} is not known; {suggest(one.mode, modes)}"
        if not one.to or not all(map(_is_state, one.to)):
            yield one.check, "`to` wants the class of a state, as in to=GoHome, or a tuple of them"


def _is_state(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, State)


def _in_states(version: Behaviours) -> Iterator[tuple[Any, str]]:
    reached = list(dict.fromkeys(state for one in version.interrupts for state in one.to))
    for state in reached:
        title = state.__name__
        if not isinstance(name := getattr(state, "name", None), str) or not _WORD.fullmatch(name):
            yield state, f'{title} needs a name of one word, as in name = "go_home"'
        if issubclass(state, Parent) and (state.pick is Parent.pick or not state.children):
            yield state, f"{title} is a Parent, so it needs `children` and a `pick` method"
        for attribute in ("transitions", "children"):
            if not isinstance(getattr(state, attribute, {}), dict):
                yield state, f'{title}.{attribute} wants a dictionary, as in {{"Wait": "it has arrived"}}'
            try:
                targets = declared(state, attribute)
            except KeyError as error:
                yield state, f"{title}.{attribute} lists {error}, and this file has no such class"
            if not all(_is_state(target) and isinstance(when, str) for target, when in targets.items()):
                yield state, f"{title}.{attribute} wants states, each with a few words on when it is entered"
            reached += [target for target in targets if target not in reached]


def _in_modes(version: Behaviours) -> Iterator[tuple[Any, str]]:
    for mode in version.modes.values():
        if is_users(mode.__init__):
            yield mode.__init__, f"set {mode.__name__} up in `start`, and not in `__init__`"
        for key in mode.featured:
            if key not in version.keys and key not in default_game().tunables:
                yield mode, f"{mode.__name__}.featured lists {shown(key)}, which is not a tunable"
