"""Runs one bot's states.

A think goes top down: first the interrupts above the one that the bot is following, then each state from the outermost
in. After a transition the states think again, so that a new one acts at once.
"""

import math
from collections.abc import Container, Iterable
from typing import cast

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.interrupt import Interrupt, interrupt_list
from sandbox.bots.hsm.state import Parent, State, Transition, declared, finish
from sandbox.bots.priority import Priority
from sandbox.bots.scheduling.cues import REVIEW
from sandbox.bots.user_code import UserCode
from sandbox.config.behaviours import MISTAKES
from sandbox.config.game.tactics import Commitment
from sandbox.core.declarations import is_users
from sandbox.core.events.common import SPAWN_STATE, StateChange
from sandbox.world.world import World

MAX_TRANSITIONS = 4
"""In one think, so that two states that hand over to each other cannot hang the fight."""
MAX_DEPTH = 16


class UndeclaredTransitionError(TypeError):
    """A state or an interrupt went to a state that it does not declare."""


class StateMachine:
    """The stack of states that one bot is in."""

    __slots__ = (
        "_activity",
        "_began_at",
        "_bot",
        "_cues",
        "_ended",
        "_following",
        "_futile",
        "_resting",
        "_thought_at",
        "_user_code",
        "_world",
        "interrupts",
        "states",
    )  # fmt: skip

    def __init__(self, bot: Bot, world: World, user_code: UserCode) -> None:
        self._bot, self._activity, self._world, self._user_code = bot, bot.activity, world, user_code
        self.states: list[State] = []
        """Outermost first."""
        self._ended = finish("")
        """Why the last state ended, to be told with the start of the next."""
        self._cues, self._thought_at = 0, world.time
        self._following, self._began_at = "", 0.0
        """The interrupt that began the present behaviour, and when."""
        self._futile: dict[str, float] = {}
        """When each interrupt's behaviour last ended almost at once."""
        self._resting: dict[str, float] = {}
        """Until when each is not asked, for having done that twice in a row."""
        self.set_interrupts(())

    @property
    def following(self) -> str:
        """The name of the interrupt that began its present or last behaviour."""
        return self._following

    def resting_s(self, interrupt: str) -> float:
        """How much longer an interrupt is not asked, for having come to nothing twice in a row."""
        return max(self._resting.get(interrupt, 0.0) - self._world.time, 0.0)

    def set_interrupts(self, interrupts: Iterable[Interrupt]) -> None:
        self.interrupts = interrupt_list(tuple(interrupts))
        self._activity.behaviours = self.interrupts.names

    def begin_life(self, interrupts: Iterable[Interrupt]) -> None:
        self.set_interrupts(interrupts)
        self._resting.clear()
        self._activity.path, self._thought_at = SPAWN_STATE, self._world.time

    def think(self, cues: int) -> None:
        """Afterwards `activity.wake` says what the states are waiting for."""
        bot, activity, states, now = self._bot, self._activity, self.states, self._world.time
        activity.elapsed_s, self._thought_at, self._cues = now - self._thought_at, now, cues
        if activity.restart_reason is not None:
            self.abort(activity.restart_reason)
        self._ask_interrupts()
        wake = activity.wake
        for _ in range(MAX_TRANSITIONS):
            # What interrupts and earlier states asked about is no longer waited for.
            wake.clear()
            for state in states:
                wake.waiting = False
                if (transition := state.think(bot)) is not None:
                    self._take(state, transition)
                    break
            else:
                return
        wake.clear()

    def blame(self, error: BaseException) -> None:
        """After a think has failed: switch off the user's behaviour that it was in. Any other error is raised again."""
        asking, self._activity.asking = self._activity.asking, ""
        if (culprit := self._user_code.owns(asking or self._following)) is None:
            raise error
        suspect = culprit.check
        if not asking:
            own = [type(state) for state in self.states if is_users(type(state))]
            suspect = own[-1] if own else suspect
        self._user_code.switch_off(culprit.name, error, suspect)
        self._activity.wake.clear()

    def abort(self, why: str) -> None:
        """Leave every state. The next think chooses afresh."""
        self._leave(0)
        self._activity.priority, self._activity.restart_reason, self._ended = Priority.IDLE, None, finish(why)

    def _ask_interrupts(self) -> None:
        bot, activity, cues = self._bot, self._activity, self._cues if self.states else self._cues | REVIEW
        to_ask = self.interrupts.to_ask(activity.priority, cues, bot.actor.vehicle is not None)
        if self._resting:
            self._resting = {name: until for name, until in self._resting.items() if until > self._world.time}
            to_ask = tuple(one for one in to_ask if one.name not in self._resting)
        for asked in to_ask:
            activity.asking = asked.name
            if (transition := asked.check(bot)) is not None:
                _require_declared(asked.name, _checked(transition, asked.name), asked.to, "`to`")
                activity.asking = ""
                ended, self._ended = self._ended, finish("")
                self._leave(0)
                activity.priority, self._following, self._began_at = asked.priority, asked.name, self._world.time
                self._enter(_joined(ended, transition))
                return
        activity.asking = ""

    def _take(self, state: State, transition: Transition) -> None:
        """Carry out what one of the states returned."""
        depth, kind = self.states.index(state), type(state)
        if type(_checked(transition, kind.__name__).to) in declared(kind, "children"):
            depth += 1
        elif transition.to is not None:
            _require_declared(kind.__name__, transition, declared(kind, "transitions"), "`transitions`")
        elif transition.ends_parent:
            depth = max(depth - 1, 0)
        self._leave(depth)
        self._enter(transition)
        if not self.states:
            self._ask_interrupts()

    def _enter(self, transition: Transition) -> None:
        """Enter the transition's state, if it has one, and let parents pick until the innermost state is no parent."""
        bot, activity, states = self._bot, self._activity, self.states
        while True:
            if transition.to is not None:
                if states:
                    cast(Parent, states[-1]).child = transition.to
                if len(states) == MAX_DEPTH:
                    raise RecursionError(f"{type(transition.to).__name__} is a child of itself, or nested too deeply")
                states.append(transition.to)
                activity.entered_at = self._world.time
                transition.to.enter(bot)
            if not states:
                # Parents that finish at once would otherwise pile their reasons up.
                self._ended = finish("; ".join(transition.why.split("; ")[-2:]), transition.tunable)
                self._rest_if_futile()
                activity.priority = Priority.IDLE
                return
            if not isinstance(parent := states[-1], Parent):
                break
            transition = _joined(transition, _checked(parent.pick(bot), f"{type(parent).__name__}.pick"))
            if transition.to is None:
                self._leave(len(states) - 1)
            else:
                _require_declared(type(parent).__name__, transition, declared(type(parent), "children"), "`children`")
        path = "/".join([state.name for state in states])
        bot.emit(StateChange(activity.path, path, transition.why, transition.tunable))
        activity.path = path

    def _rest_if_futile(self) -> None:
        """Keeps any behaviour from thrashing: one that is begun and given up again and again is left alone a while."""
        rules, now = self._bot.tuning[Commitment], self._world.time
        # A bot must always have its duty to fall back on, and a quick kill is no reason to stop fighting.
        if now - self._began_at < rules.brief_s and self._activity.priority not in (Priority.DUTY, Priority.COMBAT):
            if now - self._futile.get(self._following, -math.inf) < 2 * rules.brief_s + rules.rest_s:
                self._resting[self._following] = now + rules.rest_s
            self._futile[self._following] = now

    def _leave(self, depth: int) -> None:
        while len(self.states) > depth:
            state = self.states.pop()
            try:
                state.leave(self._bot)
            except MISTAKES as error:
                if not is_users(type(state)):
                    raise
                self._user_code.switch_off(self._following, error, type(state))
        self._bot.relax()


def _checked(transition: Transition, source: str) -> Transition:
    if type(transition) is not Transition:
        raise TypeError(f"{source} returned {transition!r}, and not a Transition(state, why) or finish(why)")
    if isinstance(transition.to, type):
        raise TypeError(f"{source} gives Transition a class; write {transition.to.__name__}(), with brackets")
    if not isinstance(transition.why, str) or not isinstance(transition.tunable, str | None):
        raise TypeError(f"{source} gives a transition a reason or a key that is not text")
    return transition


def _require_declared(source: str, transition: Transition, allowed: Container[type[State]], where: str) -> None:
    if (kind := type(transition.to)) not in allowed:
        raise UndeclaredTransitionError(f"{source} goes to {kind.__name__}, which is missing from its {where}")


def _joined(first: Transition, then: Transition) -> Transition:
    why = f"{first.why}; {then.why}" if first.why and then.why else first.why or then.why
    return Transition(then.to, why, first.tunable or then.tunable)
