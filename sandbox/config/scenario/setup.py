"""Everything that decides a fight before it starts, from the files and the command line."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, get_args

from sandbox.config.behaviours import using
from sandbox.config.disk import note_input
from sandbox.config.errors import InputError
from sandbox.config.game_file.game import Game
from sandbox.config.limits import MAX_BOTS
from sandbox.config.messages import shown
from sandbox.config.scenario.actor_spec import StandInName
from sandbox.config.scenario.scenario_files import load_with_sources
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.shipped import PRESETS
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import parse_value
from sandbox.config.tuning.files import find_tunables, read_layers
from sandbox.config.tuning.tuning import Tuning
from sandbox.config.validation import validate

TUNABLES_FILE = Path("tunables.yaml")
_OPTION_FIELDS = {"seed": "seed", "seconds": "seconds", "bots": "teams", "stand_in": "stand_in"}
"""The field of the scenario that each option replaces."""


@dataclass(frozen=True)
class FightSetup:
    """A scenario, with the tunables from each source kept apart so that any one source can be reloaded."""

    scenario: Scenario
    file_values: Mapping[str, Value] = field(default_factory=dict)
    scenario_set: Mapping[str, Value] = field(default_factory=dict)
    cli_set: Mapping[str, Value] = field(default_factory=dict)
    tunables_path: Path = TUNABLES_FILE
    """The file that the panel saves to and that hot reloading watches. It need not exist."""
    source_files: tuple[Path, ...] = ()
    """The scenario's file, then its game's and its map's."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """What the command line gave for `seed`, `seconds`, `bots` and `stand_in`."""
    layers: tuple[Path, ...] = ()
    """The tunables files that `file_values` come from, of which the later wins."""
    filed: Scenario | None = None
    """The scenario as its file has it, without `options`."""

    @property
    def file_names(self) -> list[str]:
        """Of the tunables files that exist."""
        return [path.name for path in self.layers if path.exists()]

    def tuning(self) -> Tuning:
        """Return a new `Tuning`. Later sources win: defaults, the tunables file, the scenario, the command line."""
        return Tuning({**self.file_values, **self.scenario_set, **self.cli_set}, self.scenario.game)

    def with_scenario(self, scenario: Scenario) -> "FightSetup":
        """Return a copy with the same tunables and another scenario."""
        values = scenario.values_over(self.file_values, self.file_names)
        setup, game = replace(self, scenario=scenario, scenario_set=values), scenario.game
        if game == self.scenario.game and game.behaviours is self.scenario.game.behaviours:
            return setup
        if game == self.scenario.game:
            accepted = game.tunables.accepted
            return replace(setup, file_values=accepted(self.file_values), cli_set=accepted(self.cli_set))
        file_values = read_layers([path for path in self.layers if path.exists()], game).values
        return replace(setup, file_values=file_values, cli_set=game.tunables.accepted(self.cli_set))

    def with_scenario_file(self, name_or_path: Path | str, **options: Any) -> "FightSetup":
        """Return a copy with the same tunables and a scenario read from its files. Raises `InputError`."""
        with using(self.scenario.game.behaviours.folder):
            filed, sources = load_with_sources(name_or_path)
        loaded = _with_options(filed, **options)
        return replace(self.with_scenario(loaded), source_files=sources, options=options, filed=filed)

    def without_options(self, edited: Scenario) -> Scenario:
        """Return an edit of this scenario as a file should have it: without what only the command line said."""
        filed, ran = self.filed or self.scenario, self.scenario
        names = [_OPTION_FIELDS[option] for option, value in self.options.items() if value is not None]
        own = {name: getattr(filed, name) for name in names if getattr(edited, name) == getattr(ran, name)}
        if "teams" in names:
            teams = {
                team: (filed if edited.teams.get(team, 0) == ran.teams.get(team, 0) else edited).teams.get(team)
                for team in filed.teams | edited.teams
            }
            own["teams"] = {team: size for team, size in teams.items() if size is not None}
        return edited.model_copy(update=own)

    def with_filed(self, filed: Scenario) -> "FightSetup":
        """Return a copy for a new version of the file. An option lapses if the field that it replaces was edited."""
        before = self.filed or self.scenario
        same = {option for option, name in _OPTION_FIELDS.items() if getattr(filed, name) == getattr(before, name)}
        options = {option: value for option, value in self.options.items() if option in same}
        return replace(self.with_scenario(_with_options(filed, **options)), options=options, filed=filed)

    def up_to_date(self) -> "FightSetup":
        """Return it with the newest version of the user's behaviours, and without the values that those refuse."""
        scenario = self.scenario.with_behaviours(self.scenario.game.behaviours.newest)
        if scenario is self.scenario:
            return self
        setup = self.with_scenario(scenario)
        return replace(setup, scenario_set=scenario.game.tunables.accepted(setup.scenario_set))


def load_setup(
    scenario: Path | str,
    seed: int | None = None,
    seconds: float | None = None,
    tunables: Path | str | Sequence[Path | str] | None = None,
    sets: Iterable[str] | None = None,
    bots: int | None = None,
    stand_in: str | None = None,
) -> FightSetup:
    """Read a fight's files and apply its options; `sets` are KEY=VALUE. Raises `InputError`."""
    options: dict[str, Any] = {"seed": seed, "seconds": seconds, "bots": bots, "stand_in": stand_in}
    filed, sources = load_with_sources(scenario)
    loaded = _with_options(filed, **options)
    layers, game = tunables_layers(tunables), loaded.game
    values, cli_set = saved_values(tunables, game), parse_sets(sets or (), game)
    setup = FightSetup(loaded, values, {}, cli_set, _file_to_save_to(layers), sources, options, layers, filed)
    return setup.with_scenario(loaded)


def tunables_layers(tunables: Path | str | Sequence[Path | str] | None) -> tuple[Path, ...]:
    """Return the files of the `--tunables` options, or else ./tunables.yaml."""
    names = [tunables] if isinstance(tunables, Path | str) else tunables
    return tuple(map(find_tunables, names)) if names else (TUNABLES_FILE,)


def _file_to_save_to(layers: tuple[Path, ...]) -> Path:
    """The last layer or, as a shipped preset is never written to, a new file that will extend it."""
    if layers[-1].parent != PRESETS:
        return layers[-1]
    names = (Path(f"my-{layers[-1].stem}{f'-{number}' * (number > 1)}.yaml") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def saved_values(
    tunables: Path | str | Sequence[Path | str] | None = None, game: Game | None = None
) -> dict[str, Value]:
    """Return the values in the named tunables files, or else in ./tunables.yaml if that exists."""
    if not tunables:
        # Even where there is none yet, whatever is written under that name would be read by the next fight.
        note_input(TUNABLES_FILE)
    return read_layers(tunables_layers(tunables), game).values if tunables or TUNABLES_FILE.exists() else {}


def _with_options(
    loaded: Scenario,
    seed: int | None = None,
    seconds: float | None = None,
    bots: int | None = None,
    stand_in: str | None = None,
) -> Scenario:
    changes: dict[str, Any] = {"seed": seed, "seconds": seconds, "stand_in": stand_in}
    if stand_in not in (None, *get_args(StandInName)):
        raise InputError(f"--stand-in wants one of {', '.join(get_args(StandInName))}, not {shown(stand_in)}")
    if seed is not None and loaded.seeds > 1:
        changes["seeds"] = 1
    if bots is not None:
        changes["teams"] = split_bots(loaded, bots)
    if changes := {key: value for key, value in changes.items() if value is not None}:
        loaded = validate(Scenario, {**loaded.given(), **changes}, "command line")
    return loaded


def parse_sets(sets: Iterable[str], game: Game) -> dict[str, Value]:
    values = {}
    for text in sets:
        key, equals, value = text.partition("=")
        if not equals:
            raise InputError(f"--set wants KEY=VALUE, as in vision.fov_deg=75, not {shown(text)}")
        try:
            values[key.strip()] = parse_value(key.strip(), value, game.tunables)
        except InputError as error:
            raise InputError(error.cause, "--set") from None
    return values


def split_bots(scenario: Scenario, bots: int) -> dict[str, int]:
    """Share `bots` evenly between the scenario's teams. The first teams get the remainder."""
    if not 0 <= bots <= MAX_BOTS:
        raise InputError(f"--bots wants 0 up to the limit of {MAX_BOTS:,}, not {bots:,}")
    game = scenario.game
    placed = {*scenario.map.spawn_owners(game), *(actor.team for actor in scenario.actors)}
    sides = list(scenario.teams) or [team for team in game.teams if team in placed] or game.rivals
    each, over = divmod(bots, len(sides))
    return {team: each + (place < over) for place, team in enumerate(sides)}
