"""One fight."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import DRIVEN_STATE, StateChange
from sandbox.match.inputs import Act, Control, Drive, Input, Instruct, Possess, Reload
from sandbox.match.instructing import instruct
from sandbox.match.reloading import reload_behaviours
from sandbox.match.saved_state.opening import described, open_moment
from sandbox.match.saved_state.outline import apply_notes
from sandbox.match.saved_state.resuming import opening_events
from sandbox.match.script import tune
from sandbox.match.spawn_placement import with_spawns
from sandbox.match.state import MatchState
from sandbox.world.things import Actor


def _obey(actor: Actor, control: Control) -> None:
    for name, value in vars(control).items():
        setattr(actor.command, name, value)


def _add_actors_values(scenario: Scenario, tuning: Tuning) -> None:
    """Give actors their own values, unless the tuning has others for them. Any that the script tunes gets a row."""
    for key, value in tuning.tunables.accepted(scenario.own_values).items():
        if key not in scenario.set and key not in tuning.changes:
            tuning.set(key, value)
    for key in (key for step in scenario.script for key in step.set):
        if actor := Scope.of(split_scope(key)[0]).actor:
            tuning.set_apart(actor)


class Match(MatchState):
    """The same scenario, tuning and inputs give the same fight. The match changes `tuning` as it is tuned."""

    def __init__(self, scenario: Scenario, tuning: Tuning) -> None:
        if tuning.game != scenario.game:
            raise ValueError(f"the scenario is of {scenario.game}, but the tuning is of {tuning.game}")
        scenario = scenario.with_behaviours(tuning.game.behaviours)
        if scenario.rules is None:
            raise InputError(f"the behaviours no longer have the mode {scenario.mode}")
        _add_actors_values(scenario, tuning)
        scenario = with_spawns(scenario)
        self.scenario, self.tuning = scenario, tuning
        self.notes: list[str] = []
        """A sentence for each way in which a saved moment is not as it was saved."""
        state = None
        if scenario.moment and scenario.moment.state:
            state, self.notes = open_moment(scenario, tuning, self._try_out)
        self._is_resumed, self._opening = state is not None, opening_events(state) if state else []
        if state:
            vars(self).update(vars(state))
        else:
            super().__init__(scenario, tuning)
            apply_notes(self, scenario.moment.soldiers if scenario.moment else [])

    def _try_out(self, state: MatchState, ticks: int) -> str:
        trial = copy.copy(self)
        vars(trial).update(vars(state), tuning=state.world.tuning)
        for _ in range(ticks):
            trial._step(trial._with_saved_inputs(()), strict=False)
        return trial.digest

    @property
    def player(self) -> Actor | None:
        """The first `control: player` actor, or the bot that the player has taken."""
        return self.possession.player

    @property
    def tick(self) -> int:
        """Counted from a saved moment, if the fight began with one. The world's own clock runs on from before."""
        return self.world.tick - self.world.began_tick

    @property
    def time(self) -> float:
        return self.world.elapsed

    @property
    def digest(self) -> str:
        return self.totals.digest

    def step(self, inputs: Sequence[Input] = (), strict: bool = True) -> list[Event]:
        """Run one tick, and return what happened in it.

        If `strict`, a mistake in a user's behaviour raises `BehaviourError` once the tick is over.
        """
        if not self._is_resumed:
            return self._step(inputs, strict)
        try:
            events = self._step(self._with_saved_inputs(inputs), strict)
        except InputError:
            raise
        except Exception as error:
            cause = f"fails {self.time:.2f} s after its saved moment, with {described(error)}"
            raise InputError(f"{cause}. Without its `state`, it may still run", self.scenario.name) from error
        opening, self._opening, began = self._opening, [], self.world.began_tick
        return opening + [replace(e, t=(round(e.t * TICKS_PER_SECOND) - began) / TICKS_PER_SECOND) for e in events]

    def _with_saved_inputs(self, inputs: Sequence[Input]) -> Sequence[Input]:
        """The player does what it did then, until someone takes the controls."""
        if any(isinstance(given, Control) for given in inputs):
            self.inputs_to_come = {}
        return [*self.inputs_to_come.pop(self.world.tick, ()), *inputs]

    def _step(self, inputs: Sequence[Input], strict: bool) -> list[Event]:
        world = self.world
        # A change to a tunable may be meant for the code that comes with it.
        for given in sorted(inputs, key=lambda given: not isinstance(given, Reload)):
            self._take(given)
        if self.driven:
            self._drive()
        for stand_in in self.stand_ins:
            if stand_in.actor.body.alive:
                _obey(stand_in.actor, stand_in.control())
        self.script.tick()
        world.step()
        self.bot_manager.senses.step()
        news, heard = self.unheard + world.events, len(world.events)
        self.mode.roster.tick(news)
        self.mode.tick(news)
        self.possession.hold()
        self.bot_manager.step(news)
        events, world.events = world.events, []
        self.unheard = events[heard:]
        self.totals.add(events)
        if world.game.behaviours.sources:
            self._check_user_code(strict)
        return events

    def _check_user_code(self, strict: bool) -> None:
        user_code = self.bot_manager.user_code
        if self.tick % TICKS_PER_SECOND == 1:
            shared = [entry for board in self.bot_manager.memory.team_boards.values() for entry in board.values()]
            if fault := user_code.uncopyable([self.mode, *shared]):
                user_code.note("shared state", fault)
        if strict:
            user_code.raise_new_fault()

    def _drive(self) -> None:
        for name, control in self.driven.items():
            if isinstance(actor := self.world.named.get(name), Actor) and actor.body.alive:
                _obey(actor, control)
            if control.reload or control.throw or control.switch or control.say:
                self.driven[name] = replace(control, reload=False, throw=False, switch=0, say=0)

    def _take(self, given: Input) -> None:
        if isinstance(given, Reload):
            reload_behaviours(self.mode, self.world.game.behaviours.version(given.digest))
            self.scenario = self.scenario.with_behaviours(self.world.game.behaviours)
            self.mode.scenario = self.mode.scenario.with_behaviours(self.world.game.behaviours)
        elif isinstance(given, Drive):
            if given.actor not in self.driven and isinstance(actor := self.world.named.get(given.actor), Actor):
                self.stand_ins = [stand_in for stand_in in self.stand_ins if stand_in.actor is not actor]
                self.world.emit(StateChange(actor.control, DRIVEN_STATE, "a program took control"), actor)
            self.driven[given.actor] = given.control
        elif isinstance(given, Control):
            if self.player and self.player.body.alive:
                _obey(self.player, given)
        elif isinstance(given, Instruct):
            instruct(self.bot_manager, given)
        elif isinstance(given, Possess):
            self.possession.take(given.name)
        elif isinstance(given, Act):
            self.mode.act(self.player, given.name, (given.x, given.y), given.option)
        else:
            tune(self.world, given.key, given.value, given.source)

    def summary(self) -> dict[str, Any]:
        tally = self.totals
        present = {actor.team for actor in self.world.actors} | {team for team, _ in tally.counts}
        teams = {
            team: {what: tally.counts[team, what] for what in ("kills", "deaths", "shots", "hits")}
            | {"score": self.mode.score(team)}
            for team in self.world.game.teams
            if team in present
        }
        self.bot_manager.user_code.raise_new_fault()
        return {
            "seed": self.scenario.seed,
            "seconds": round(self.time, 4),
            "ticks": self.tick,
            "actor_ticks": tally.actor_ticks,
            "digest": self.digest,
            "stuck": tally.stuck,
            "teams": teams,
        }
