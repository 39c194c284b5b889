"""A scenario as plain data, with its map already read."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Annotated, Any

from pydantic import FailFast, Field, GetPydanticSchema, PlainSerializer, field_validator, model_validator

from sandbox.config.behaviours import Behaviours, or_from_behaviours
from sandbox.config.errors import FieldError
from sandbox.config.game_file.files import DEFAULT_GAME, default_game, game_from_tree, load_game, shipped_games
from sandbox.config.game_file.game import Game
from sandbox.config.limits import MAX_BOTS, MAX_EXPECTATIONS, MAX_SECONDS, MAX_SEED, MAX_SEEDS, MAX_STEPS
from sandbox.config.messages import shown, suggest
from sandbox.config.scenario.actor_spec import ActorSpec, StandInName
from sandbox.config.scenario.actor_spec import OrderSpec as OrderSpec
from sandbox.config.scenario.expectation_spec import AnyExpectation
from sandbox.config.scenario.game_names import Team, TunableValues, game_being_read, reading_for
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.scenario.moment_spec import MomentSpec
from sandbox.config.scenario.references import ReferenceChecker
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Extensible, Spec, Whole, at_most
from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.config.tunables.tunable import Value

MODES: dict[str, Any] = {}
"""Each shipped subclass of `Mode` adds itself, by its name, when it is imported."""


def _as_game(given: Any) -> Game:
    if given is None or isinstance(given, Game):
        return given or default_game()
    return load_game(given) if isinstance(given, str) and given in shipped_games() else game_from_tree(given)


def _stored(game: Game) -> Any:
    return DEFAULT_GAME if game == default_game() else game.source


# A game has been checked by its own reader, so pydantic need not look inside it.
_StoredGame = Annotated[Game, GetPydanticSchema(lambda _, handler: handler(Any)), PlainSerializer(_stored)]


class Scenario(Extensible):
    """A whole scenario file: the map, the mode, who fights, the script and the expectations."""

    game: _StoredGame = Field(default_factory=default_game)
    map: MapSpec
    name: str = "scenario"
    about: str = ""
    mode: str = "skirmish"
    seed: Whole = Field(default=1, ge=0, le=MAX_SEED)
    seeds: Whole = Field(default=1, ge=1, le=MAX_SEEDS)
    """How many seeds `botfeel run` tries, from `seed` on."""
    seconds: float = Field(default=60, gt=0, le=MAX_SECONDS)
    stand_in: StandInName | None = None
    """The stand-in that plays the `player`. It overrides that actor's own `stand_in`."""
    set: TunableValues = {}
    teams: dict[Team, Annotated[Whole, Field(ge=0)]] = {}
    actors: Annotated[list[ActorSpec], FailFast(), at_most(MAX_BOTS, "actors")] = []
    script: Annotated[list[Step], FailFast(), at_most(MAX_STEPS, "steps")] = []
    expect: Annotated[list[AnyExpectation], FailFast(), at_most(MAX_EXPECTATIONS, "expectations")] = []
    moment: MomentSpec | None = None

    @property
    def values(self) -> dict[str, Value]:
        """The tunables that the scenario starts with, where no tunables file is read."""
        return self.values_over({})

    def values_over(self, given: Mapping[str, Value], files: Collection[str] = ()) -> dict[str, Value]:
        """Return those that beat the values `given` by these files. A saved moment's give way to a later change."""
        saved = self.moment.tunables_under(given, files, self.game.tunables.defaults) if self.moment else {}
        return saved | self.own_values

    @property
    def own_values(self) -> dict[str, Value]:
        """The tunables that beat every file: its own `set`, each actor's, and any that its mode implies."""
        own = {f"actor.{actor.name}.{key}": value for actor in self.actors for key, value in actor.set.items()}
        return (self.rules.implied_values(self) if self.rules else {}) | own | self.set

    @property
    def rules(self) -> Any:
        """The class of its mode. It is None for a skirmish that is read before the modes are imported."""
        return MODES.get(self.mode) or self.game.behaviours.modes.get(self.mode)

    def with_behaviours(self, behaviours: Behaviours) -> "Scenario":
        same = behaviours is self.game.behaviours
        return self if same else self.model_copy(update={"game": self.game.with_behaviours(behaviours)})

    def check_actor(self, name: str, *where: str | int) -> None:
        """Raise `FieldError` at `where` unless one of `actors` has this name."""
        if not any(actor.name == name for actor in self.actors):
            known = [actor.name for actor in self.actors]
            raise FieldError(f"no actor is named {shown(name)}; {suggest(name, known)}", *where)

    @field_validator("mode")
    @classmethod
    def _known_mode(cls, mode: str) -> str:
        known = dict.fromkeys(["skirmish", *MODES, *(game_being_read() or default_game()).behaviours.modes])
        if mode not in known:
            hint = suggest(mode, known)
            raise FieldError(f"{shown(mode)} is not known; {hint if hint.endswith('?') else or_from_behaviours(hint)}")
        return mode

    @field_validator("actors")
    @classmethod
    def _with_classes(cls, actors: list[ActorSpec]) -> list[ActorSpec]:
        game = game_being_read() or default_game()
        usual = {team: {"class_": game.classes_of(team)[0]} for team in game.teams}
        return [actor if actor.class_ else actor.model_copy(update=usual[actor.team]) for actor in actors]

    @model_validator(mode="wrap")
    @classmethod
    def _read_for_its_game(cls, given: Any, handler: Callable[[Any], "Scenario"]) -> "Scenario":
        if not isinstance(given, dict):
            return handler(given)
        try:
            game = _as_game(given.get("game"))
        except FieldError as misfit:
            raise FieldError(misfit.cause, "game", *misfit.where) from None
        with reading_for(game):
            return handler(given | {"game": game})

    @model_validator(mode="after")
    def _check_consistency(self) -> "Scenario":
        """Raise `FieldError` at the first part that does not fit the others."""
        if (soldiers := sum(self.teams.values()) + len(self.actors)) > MAX_BOTS:
            raise FieldError(
                f"{soldiers:,} soldiers, actors included, are more than the limit of {MAX_BOTS:,}", "teams"
            )
        self.map.check_room_for(soldiers, "teams" if self.teams else "actors")
        if self.seed + self.seeds - 1 > MAX_SEED:
            raise FieldError(f"would pass the last seed, which is {MAX_SEED}", "seeds")
        references = ReferenceChecker(self.map, self.actors)
        for place, actor in enumerate(self.actors):
            references.check_actor(actor, "actors", place)
            self._cross_check_all(actor.extensions_given(), "actors", place)
        for place, step in enumerate(self.script):
            references.check_step(step, "script", place)
            self._cross_check_all(step.extensions_given(), "script", place)
        for where, values in [((), self.set), *((("script", n), step.set) for n, step in enumerate(self.script))]:
            for key in values:
                if actor_name := Scope.of(split_scope(key)[0]).actor:
                    self.check_actor(actor_name, *where, "set", key)
        for place, expectation in enumerate(self.expect):
            references.check_expectation(expectation, "expect", place)
        for place, thing in enumerate(self.map.objects):
            self._cross_check_all([thing], "map", "objects", place)
        self._cross_check_all(self.extensions_given())
        if self.rules:
            self.rules.check(self)
        return self

    def _cross_check_all(self, specs: Iterable[Spec], *where: str | int) -> None:
        for spec in specs:
            try:
                spec.cross_check(self)
            except FieldError as misfit:
                raise FieldError(misfit.cause, *where, *misfit.where) from None
