"""Brings a saved moment back, under the scenario, tunables and behaviours that are in force now."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

import numpy as np

from sandbox.config.errors import InputError
from sandbox.config.messages import listed
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.config.validation import validate
from sandbox.core.declarations import is_users
from sandbox.core.events.base import Event
from sandbox.core.events.common import DRIVEN_STATE, SAVED_STATE, Spawn, StateChange
from sandbox.core.gc_pause import gc_paused
from sandbox.core.rng import stream_seed
from sandbox.core.tables import Table
from sandbox.match.saved_state import packing
from sandbox.match.saved_state.classes import Catalogue
from sandbox.match.saved_state.flatten import Flattener
from sandbox.match.saved_state.graph import MisfitError
from sandbox.match.saved_state.migration import Migration
from sandbox.match.saved_state.rebuild import Rebuilder
from sandbox.match.saved_state.surroundings import surroundings
from sandbox.match.stand_ins.player import create_stand_ins
from sandbox.match.state import MatchState
from sandbox.world.loadouts import equip
from sandbox.world.things import Actor


class Resumed(NamedTuple):
    """A fight at its saved moment, and a sentence for each way in which it is not as it was."""

    state: MatchState
    notes: list[str]
    is_migrated: bool
    """Whether the code keeps its data in another way than when it was saved."""
    guesses: list[str]
    proof: str


def resume(scenario: Scenario, tuning: Tuning, guess: bool, as_saved: bool = False) -> Resumed:
    """Raises `MisfitError` if the exact state cannot be used. `as_saved` ignores another seed, stand-in or cast."""
    assert scenario.moment
    with gc_paused():
        saved = packing.unpack(scenario.moment.state)
        if saved.stage != packing.stage_digest(scenario):
            raise MisfitError("the map, the mode, `teams` or the game's names have changed since it was saved")
        if edited := [name for name, now in packing.actor_digests(scenario).items() if saved.actors.get(name) != now]:
            raise MisfitError(f"{listed(edited)} {'was' if len(edited) == 1 else 'were'} added or edited since")
        try:
            return _resume(saved, scenario, tuning, guess, as_saved)
        except MisfitError:
            raise
        # The state of another release, or one made by hand, can be wrong in any way.
        except Exception as error:
            cause = error.cause if isinstance(error, InputError) else repr(error)
            raise MisfitError(f"this release cannot read it: {cause[:200]}") from error


def _resume(saved: packing.SavedState, scenario: Scenario, tuning: Tuning, guess: bool, as_saved: bool) -> Resumed:
    game, catalogue = tuning.game, Catalogue(tuning.game.behaviours)
    first_map = scenario.map.given() | saved.origin["map"]
    origin = validate(Scenario, saved.origin | {"game": game, "map": first_map})
    spare_tuning = Tuning(tuning.changes, game)
    for each in (tuning, spare_tuning):
        for team, class_name, name in saved.rows[len(game.profiles) :]:
            each.set_apart(name)
            each.row_of(team, class_name, name)
    pattern = MatchState(origin, spare_tuning)
    fresh = Flattener(catalogue, surroundings(origin, spare_tuning)).flatten(pattern)
    outside = surroundings(origin, tuning)
    migration = Migration(saved.graph, fresh, catalogue, outside, guess)
    rebuilder = Rebuilder(saved.graph, migration.declared, outside)
    state = rebuilder.rebuild()
    world, manager = state.world, state.bot_manager

    world.began_tick = world.tick
    state.totals.begin_counting()
    state.script.follow(scenario.script)
    manager.start_systems()
    _retune(state, saved)
    notes = _restart_bots(state, saved, {id(rebuilder.made.get(number)) for number in migration.shortened})
    if migration.dropped:
        notes.append(f"What was kept in {listed(sorted(migration.dropped))} is left out, as that code has changed.")
    if not as_saved:
        if scenario.seed != origin.seed:
            _reseed(rebuilder.made.values(), world.seed, scenario.seed)
            world.seed = scenario.seed
        if scenario.stand_in != saved.stand_in:
            state.stand_ins, state.inputs_to_come = create_stand_ins(scenario, manager.nav), {}
        _remove(state, saved.actors.keys() - {actor.name for actor in scenario.actors})
    return Resumed(state, notes, migration.has_changed, migration.guesses, saved.proof)


def _retune(state: MatchState, saved: packing.SavedState) -> None:
    """As if the changed values had been set in this tick. A soldier whose loadout has changed gets the new one."""
    tuning = state.world.tuning
    tuning.version = saved.tuning_version + (saved.tuning != packing.tuning_digest(tuning))
    for actor in state.world.actors:
        body, who = actor.body, (*saved.rows[actor.body.profile][:2], actor.name)
        actor.tuning, body.profile = tuning.profile(*who), tuning.row_of(*who)
        bot = state.bot_manager.bots.get(actor.handle)
        if bot:
            bot.tuning = actor.tuning
        if saved.loadouts[actor.name] != packing.loadout_digest(actor) and body.alive and not actor.vehicle:
            share = body.health / body.full_health
            equip(actor, tuning)
            body.health = share * body.full_health
            if bot:
                bot.weapons.assess()


def _reseed(things: Iterable[Any], old: int, new: int) -> None:
    """All that is still to be left to chance goes another way."""
    for thing in things:
        if isinstance(thing, Random):
            thing.seed(stream_seed(new, thing.random()))
        elif isinstance(thing, Table) and "rng" in (thing.array.dtype.names or ()):
            thing.array["rng"] ^= np.int64(stream_seed(new, old))


def _restart_bots(state: MatchState, saved: packing.SavedState, shortened: set[int]) -> list[str]:
    """As when a behaviour is edited in a running fight, those in a state whose code has changed choose afresh."""
    manager, why, names = state.bot_manager, "its behaviour has changed since the moment was saved", []
    is_edited = saved.behaviours != state.world.game.behaviours.digest
    for handle, machine in manager.machines.items():
        is_own = manager.user_code.owns(machine.following) or any(is_users(type(one)) for one in machine.states)
        if id(machine.states) in shortened or (is_edited and is_own and machine.states):
            machine.abort(why)
            manager.bots[handle].wake()
            names.append(manager.bots[handle].name)
    manager.relist_interrupts(why)
    return [f"The behaviour of {listed(names)} has changed, and is chosen afresh."] if names else []


def _remove(state: MatchState, names: set[str]) -> None:
    roster, world = state.mode.roster, state.world
    for member in [member for name, member in roster.members.items() if name in names]:
        # A mode may keep hold of the actors that the scenario named.
        (roster.leave if member.spec or not member.respawns else roster.discharge)(member.actor)
    state.unheard += world.events
    world.events.clear()


def opening_events(state: MatchState) -> list[Event]:
    """Who is there and in what state, for those who know a fight only by its events. No mode or bot hears these."""
    events: list[Event] = []
    for actor in filter(lambda actor: actor.body.alive, state.world.actors):
        body, bot = actor.body, state.bot_manager.bots.get(actor.handle)
        place: dict[str, Any] = {"actor": actor.name, "team": actor.team, "x": body.x, "y": body.y}
        events.append(Spawn(actor.class_name, None, actor.suit if body.heavy else None, _control(actor), **place))
        if path := bot.state_path if bot else actor.name in state.driven and DRIVEN_STATE:
            events.append(StateChange(SAVED_STATE, path, "as the moment was saved", **place))
    return events


def _control(actor: Actor) -> str | None:
    return actor.control if actor.body.human else None
