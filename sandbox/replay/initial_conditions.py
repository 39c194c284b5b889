"""Stores how a recorded fight began, so that it can begin the same way after the defaults have changed."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, field

from sandbox.config.behaviours import behaviours_in_use
from sandbox.config.errors import FieldError, InputError
from sandbox.config.game_file.files import default_game, game_from_tree
from sandbox.config.game_file.game import Game
from sandbox.config.limits import MAX_OBJECTS, MAX_TEAMS
from sandbox.config.scenario.game_names import reading_for
from sandbox.config.scenario.map_spec import OBJECT_KINDS, MapSpec, SpawnSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.scopes import split_scope
from sandbox.config.tunables.tunable import Value
from sandbox.config.tuning.tuning import Tuning
from sandbox.config.validation import validate
from sandbox.match.match import Match
from sandbox.world.bodies import Use


def legends_of(game: Game) -> dict[str, list[str]]:
    """Return the names that the indices in frames stand for. A replay stores them, as their order may change."""
    return {
        "teams": list(game.teams),
        "weapons": list(game.weapons),
        "models": list(game.vehicles),
        "profiles": [f"{team} {class_name}" for team, class_name in game.profiles],
        "jobs": [use.name.lower() for use in Use],
    }


class RecordedTuning(Tuning):
    """A `Tuning` whose defaults are those of the release that made a recording."""

    def __init__(self, changes: Mapping[str, object], defaults: Mapping[str, Value], game: Game) -> None:
        newer = {key: value for key, value in game.tunables.defaults.items() if split_scope(key)[1] not in defaults}
        self._defaults = newer | dict(defaults)
        super().__init__(changes, game)

    @property
    def defaults(self) -> Mapping[str, Value]:
        return self._defaults

    def adopt(self, game: Game) -> None:
        """The user's tunables take their defaults from the new code."""
        own = {*self.game.behaviours.keys, *game.behaviours.keys}
        self._defaults = {key: value for key, value in self._defaults.items() if split_scope(key)[1] not in own}
        self._defaults |= {key: value for key, value in game.tunables.defaults.items() if split_scope(key)[1] in own}
        super().adopt(game)


class RecordedBehaviours(Struct):
    """Which of a user's behaviours a fight began with. A replay holds none of their code."""

    digest: str = ""
    names: list[str] = []
    sections: list[str] = []


def _without_keys(tree: Any, sections: list[str], in_set: bool = False) -> Any:
    """Return a game's source without the values that it sets in these sections."""
    if not isinstance(tree, dict):
        return tree
    kept = (key for key in tree if not (in_set and {*str(key).split(".")} & {*sections}))
    return {key: _without_keys(tree[key], sections, in_set or key == "set") for key in kept}


class InitialConditions(Struct):
    """The map, the scenario, the game and every tunable's value at the start of a recorded fight, as plain data."""

    map: dict[str, Any]
    scenario: dict[str, Any]
    defaults: dict[str, Any]
    changes: dict[str, Any]
    legends: dict[str, list[str]]
    behaviours: RecordedBehaviours = field(default_factory=RecordedBehaviours)

    @classmethod
    def of(cls, match: Match) -> "InitialConditions":
        scenario = match.scenario.model_dump(mode="json", by_alias=True, exclude_none=True)
        tuning, own = match.tuning, match.tuning.game.behaviours
        for holder in (scenario, *scenario["actors"], *scenario["script"]) if own.folder else ():
            # An edit since the scenario was read may have removed or narrowed a tunable that it sets.
            valid = tuning.tunables.accepted(holder["set"])
            holder["set"] = {key: value for key, value in holder["set"].items() if key in valid}
        values, behaviours = (dict(tuning.defaults), dict(tuning.changes)), (own.digest, own.names, list(own.sections))
        return cls(scenario.pop("map"), scenario, *values, legends_of(tuning.game), RecordedBehaviours(*behaviours))

    def read_game(self) -> Game:
        """Return the game with the recorded version of the behaviours in use, or else with their newest."""
        in_use = behaviours_in_use()
        missing = [key for key in self.behaviours.sections if key not in in_use.sections]
        given = _without_keys(self.scenario.get("game"), missing) if missing else self.scenario.get("game")
        try:
            game = game_from_tree(given) if isinstance(given, dict) else default_game()
            return game.with_behaviours(in_use.version(self.behaviours.digest))
        except FieldError as misfit:
            raise InputError(f"holds a game that this release cannot read: {misfit.cause}") from None

    def read_map(self, game: Game) -> MapSpec:
        """Return the map, without any kinds of object that this release does not know."""
        objects = self.map.get("objects", [])
        if isinstance(objects, list):
            objects = [thing for thing in objects if isinstance(thing, dict) and str(thing.get("kind")) in OBJECT_KINDS]
        # The spawns that the fight placed for itself come last, and may take a full map past its limit.
        full = isinstance(objects, list) and MAX_OBJECTS < len(objects) <= MAX_OBJECTS + MAX_TEAMS
        own, placed = (objects[:MAX_OBJECTS], objects[MAX_OBJECTS:]) if full else (objects, [])
        with reading_for(game):
            spec = validate(MapSpec, self.map | {"objects": own})
            spawns = validate(MapSpec, {"size": spec.size, "objects": placed}).all(SpawnSpec)
        return spec.model_copy(update={"objects": [*spec.objects, *spawns]})

    def read_scenario(self, spec: MapSpec, game: Game) -> Scenario:
        return validate(Scenario, self.scenario | {"map": spec, "game": game})

    def tuning(self, game: Game) -> RecordedTuning:
        """Values that this release refuses are dropped. If one of them mattered, the digests will differ."""
        return RecordedTuning(game.tunables.accepted(self.changes), game.tunables.accepted(self.defaults), game)
