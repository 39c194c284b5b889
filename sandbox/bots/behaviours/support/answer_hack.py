"""Answering VNH."""

from sandbox.bots.authoring import GOING, Bot, Transition, finish
from sandbox.bots.behaviours.support.answering import Answering, AnswerStep, GoToCaller, StandBy
from sandbox.comms.locks import is_locked, work_spot
from sandbox.config.game.voice import Helping
from sandbox.world.bodies import Use
from sandbox.world.things import Actor


class AnswerHack(Answering):
    """Goes to hack what a comrade cannot."""

    name = "answer_hack"
    children = {"GoToLock": "the caller stands at something locked", GoToCaller: "it does not"}

    def pick(self, bot: Bot) -> Transition:
        if isinstance(self.request.subject, Actor):
            return Transition(GoToCaller(self), "")
        return Transition(GoToLock(self), f"goes to {self.request.subject.name}")


class GoToLock(AnswerStep):
    """Runs to the door, terminal, console or vehicle."""

    name = "come"
    transitions = {"HackLock": "it is within reach", "CoverHacker": "another hacker got there first"}

    def think(self, bot: Bot) -> Transition | None:
        lock = self.request.subject
        if (other := bot.comrades.hacking(lock)) and bot.distance(lock.at) < bot.tuning[Helping].lock_m:
            return Transition(CoverHacker(self.answering), f"{other[0].name} got there first")
        if bot.tools.can_reach(lock):
            return Transition(HackLock(self.answering), f"is at {lock.name}")
        if bot.move_to(work_spot(lock, self.request.at), within=0.5) is GOING:
            return None
        return self.drop_out(f"cannot reach {lock.name}")


class HackLock(AnswerStep):
    """Works on it."""

    name = "hack"

    def think(self, bot: Bot) -> Transition | None:
        lock = self.request.subject
        if not bot.tools.can_reach(lock):
            return finish(f"was pushed away from {lock.name}")
        bot.look_at(lock.at)
        bot.tools.use(Use.HACK, lock)
        return None


class CoverHacker(StandBy):
    """Keeps watch while another hacks, and takes over if that one stops."""

    name = "cover"

    def wait(self, bot: Bot) -> Transition | None:
        lock, team = self.request.subject, bot.actor.team
        return finish("takes over") if is_locked(lock, team) and not bot.comrades.hacking(lock) else None
