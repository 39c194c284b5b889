"""A running fight as a scenario that begins where the fight stands."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sandbox.config.game_file.game import Game
from sandbox.config.scenario.moment_spec import MomentSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.setup import TUNABLES_FILE
from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.config.tunables.tunable import Value
from sandbox.config.tuning.files import read_layers
from sandbox.config.validation import validate
from sandbox.core.gc_pause import gc_paused
from sandbox.match.as_scenario import as_scenario
from sandbox.match.inputs import Control, Input, Reload, Tune
from sandbox.match.match import Match
from sandbox.match.saved_state import packing
from sandbox.match.saved_state.classes import Catalogue, fields_of
from sandbox.match.saved_state.flatten import Flattener
from sandbox.match.saved_state.outline import note_on
from sandbox.match.saved_state.surroundings import surroundings
from sandbox.match.snapshot import Snapshot
from sandbox.match.state import MatchState


class TunablesFiles(NamedTuple):
    """The names of the tunables files that a fight has read, and what they say."""

    names: Sequence[str] = ()
    values: Mapping[str, Value] = {}

    @classmethod
    def read(cls, game: Game, layers: Sequence[Path] = (TUNABLES_FILE,)) -> "TunablesFiles":
        paths = [*filter(Path.exists, layers)]
        return cls([path.name for path in paths], read_layers(paths, game).values)


def outline_of(match: Match, files: TunablesFiles) -> Scenario:
    """Return the moment in the words that every release reads, without its exact state."""
    tuning, scenario = match.tuning, as_scenario(match)
    defaults, now = tuning.tunables.defaults, {**tuning.defaults, **tuning.changes}
    # A `set` beats every tunables file, and so would hide a fix. It keeps only the keys that the scenario set itself.
    implied = scenario.model_copy(update={"set": {}}).own_values
    own = {key: now[key] for key in {**implied, **match.scenario.set} if key in now and now[key] != implied.get(key)}
    filed = {key: value for key, value in tuning.tunables.accepted(files.values).items() if value != defaults.get(key)}
    changed = {key: value for key, value in now.items() if value != defaults.get(key) or key in filed}
    moment = MomentSpec.model_construct(
        t=round((match.scenario.moment.t if match.scenario.moment else 0) + match.time, 4),
        tunables={key: value for key, value in changed.items() if key not in own and key not in implied},
        files=[*files.names] if filed else [],
        filed=filed,
        soldiers=[note_on(match, match.mode.roster.members[actor.name].actor) for actor in scenario.actors],
    )
    return scenario.model_copy(update={"set": own, "moment": moment, "seeds": 1})


def with_state(outline: Scenario, match: Match, inputs: Sequence[Sequence[Input]] = ()) -> Scenario:
    """Add the match's exact state, and the player's `inputs` for each tick to come. Raises `MisfitError`."""
    assert outline.moment
    state, tuning, origin = object.__new__(MatchState), match.tuning, match.mode.scenario
    vars(state).update({name: getattr(match, name) for name in sorted(fields_of(MatchState))})
    state.inputs_to_come = _inputs_to_come(match, inputs)
    with gc_paused():
        graph = Flattener(Catalogue(tuning.game.behaviours), surroundings(origin, tuning)).flatten(state)
    loadouts = {actor.name: packing.loadout_digest(actor) for actor in match.world.actors}
    saved = packing.SavedState(
        packing.FORMAT, _as_data(origin) | {"seed": match.world.seed}, packing.stage_digest(outline),
        packing.actor_digests(outline), outline.stand_in, tuning.game.behaviours.digest, packing.tuning_digest(tuning),
        tuning.version, [*tuning.rows], loadouts, _proof(match, state.inputs_to_come), graph,
    )  # fmt: skip
    return outline.model_copy(update={"moment": outline.moment.model_copy(update={"state": packing.pack(saved)})})


def _proof(match: Match, inputs: Mapping[int, list[Input]]) -> str:
    twin = Snapshot(match).restore()
    twin.inputs_to_come = {}
    for _ in range(packing.PROOF_TICKS):
        twin.step(inputs.get(twin.world.tick, ()), strict=False)
    return twin.digest


def _inputs_to_come(match: Match, inputs: Sequence[Sequence[Input]]) -> dict[int, list[Input]]:
    """Changes of tunables and of code are left out, as they could undo a fix."""
    to_come = dict(match.inputs_to_come)
    for tick, given in enumerate(inputs, match.world.tick):
        if any(isinstance(one, Control) for one in given) and max(to_come, default=-1) >= tick:
            to_come = {earlier: kept for earlier, kept in to_come.items() if earlier < tick}
        if kept := [one for one in given if not isinstance(one, Tune | Reload)]:
            to_come[tick] = [*to_come.get(tick, ()), *kept]
    return to_come


def _as_data(origin: Scenario) -> dict[str, Any]:
    left_out: Any = dict.fromkeys(("game", "set", "script", "expect", "moment", "seeds"), True)
    left_out |= {"actors": {"__all__": {"set"}}, "map": {*type(origin.map).model_fields} - {"objects"}}
    return origin.model_dump(mode="json", by_alias=True, exclude_none=True, exclude=left_out)


def without(scenario: Scenario, names: Collection[str]) -> Scenario:
    """Return a moment with these actors taken out. Raises `InputError` if the rest of it needs one."""
    assert scenario.moment

    def values(given: Mapping[str, Value]) -> dict[str, Value]:
        return {key: value for key, value in given.items() if Scope.of(split_scope(key)[0]).actor not in names}

    soldiers = [note for note in scenario.moment.soldiers if note.name not in names]
    changes = {
        "actors": [actor for actor in scenario.actors if actor.name not in names],
        "script": [step for step in scenario.script if step.actor not in names and step.kill not in names],
        "set": values(scenario.set),
        "moment": scenario.moment.model_copy(update={"soldiers": soldiers}),
    }
    return validate(Scenario, scenario.given() | changes)
