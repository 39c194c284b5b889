"""Warns when a value that the user gave does not reach some of the bots."""

import logging
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from sandbox.config.game_file.game import Game
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.shipped import MAPS
from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import format_value
from sandbox.config.tuning.files import read_layers, without_restated
from sandbox.config.tuning.reach import blockers, pins
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.in_play import soldiers_in_play


def warn_of_unreached(*setups: FightSetup, known: FightSetup | None = None) -> None:
    """Give each warning once, however many of the set-ups it is true of. Those for `known` have been given already."""
    given = _for_setup(known) if known else []
    for warning in dict.fromkeys(warning for setup in setups for warning in _for_setup(setup) if warning not in given):
        logging.getLogger("botfeel").warning("%s", warning)


def _for_setup(setup: FightSetup) -> list[str]:
    """A scenario that gives any team or class its own value of a key has thought about who gets what."""
    shipped, tuning = any(path.is_relative_to(MAPS) for path in setup.source_files[:1]), setup.tuning()
    considered = {plain for prefix, plain in map(split_scope, setup.scenario_set) if prefix or shipped}
    broad = {key: value for key, value in setup.scenario_set.items() if split_scope(key)[1] not in considered}
    kept = {key: value for key, value in setup.file_values.items() if key not in setup.scenario_set}
    given = [broad, setup.cli_set]
    return list(_unreached(tuning, soldiers_in_play(setup.scenario, tuning), setup.layers, kept, given))


def warn_for_whole_game(
    game: Game, layers: Sequence[Path], file_values: Mapping[str, Value], cli_set: Mapping[str, Value]
) -> None:
    tuning = Tuning({**file_values, **cli_set}, game)
    for warning in _unreached(tuning, tuning.rows, layers, file_values, [cli_set]):
        logging.getLogger("botfeel").warning("%s", warning)


def _unreached(
    tuning: Tuning,
    soldiers: Sequence[Scope],
    layers: Sequence[Path],
    file_values: Mapping[str, Value],
    given: Sequence[Mapping[str, Value]],
) -> Iterator[str]:
    """`given` are the sources above the files. Whoever sets a key and its override together has meant both."""
    untuned, later = Tuning({}, tuning.game), {key for values in given for key in values}
    relative = {key: value for key, value in pins(file_values, tuning.game).items() if key not in later}
    edited = {key: value for key, value in without_restated(file_values).items() if key not in later}
    changed = {key: value for key, value in edited.items() if value != untuned.own(key)}
    meant = {key for key, value in changed.items() if value != untuned.get(key)}
    for place, source in enumerate([changed, *given]):
        intended = {key for values in given[max(place - 1, 0) :] for key in values} | (set() if place else meant)
        for key in source:
            found = [other for other in blockers(tuning, key, soldiers) if other not in intended]
            # A pin that says just what the game's factor would give is in nobody's way.
            found = [other for other in found if other not in relative or _differs_unpinned(tuning, other)]
            if pinned := [other for other in found if other in relative]:
                files = read_layers(layers, tuning.game).files
                file = next(path for path in reversed(files) if pinned[0] in files[path])
                fix = f"`botfeel unpin {shlex.quote(str(file))}` makes such values relative"
                yield f"{key} does not reach {_whom(pinned)}, because {file} pins {_values(tuning, pinned)}. {fix}."
            if own := [other for other in found if other not in relative]:
                whose = "whose own value wins" if len(own) == 1 else "whose own values win"
                yield f"{key} does not reach {_whom(own)}, {whose}: {_values(tuning, own)}. Set each such key too."


def _differs_unpinned(tuning: Tuning, key: str) -> bool:
    plain = split_scope(key)[1]
    below = [tuning.get(plain), *(tuning.get(f"team.{team}.{plain}") for team in tuning.game.teams)]
    return any(tuning.tunables[plain].resolve(value, tuning.default(key)) != tuning.own(key) for value in below)


def _whom(keys: list[str]) -> str:
    return ", ".join(" ".join(filter(None, Scope.of(split_scope(key)[0]))) for key in keys)


def _values(tuning: Tuning, keys: list[str]) -> str:
    return ", ".join(f"{key}={format_value(tuning.get(key))}" for key in keys)
