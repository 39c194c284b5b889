"""Answering VNH."""

from sandbox.bots.behaviours.support.rally import Come, Helper, StandBy
from sandbox.bots.bot import Bot
from sandbox.bots.hsm.state import Transition, finish
from sandbox.bots.locks import hacker_at, is_locked, nearest_lock, work_spot
from sandbox.bots.locomotion.path_follower import GOING
from sandbox.bots.needs import Answering, Need
from sandbox.comms.requests import Pledge, Request
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.voice import Helping
from sandbox.world.bodies import Use
from sandbox.world.reach import within_reach
from sandbox.world.things import Actor, Thing
from sandbox.world.world import World


class NeedHacker(Need):
    """With nothing to hack in sight of the caller, a hacker still comes to see."""

    code = "VNH"

    def subject(self, world: World, caller: Actor) -> Thing:
        return nearest_lock(world, caller, caller.tuning[Helping].lock_m) or caller

    def met(self, request: Request) -> bool:
        if isinstance(request.subject, Actor):
            return super().met(request)
        return not is_locked(request.subject, request.caller.team)

    def preference(self, bot: Bot, request: Request) -> float:
        """The most skilled; and an ace, who has a war to run, after a hacker."""
        skill = bot.tuning[Skills].hacking
        return skill + (0.5 if skill and bot.actor.class_name == "hacker" else 0)

    def state(self, pledge: Pledge) -> Answering:
        return AnswerHack(pledge)


class AnswerHack(Answering):
    """Goes to hack what a comrade cannot."""

    name = "answer_hack"

    def pick(self, bot: Bot) -> Transition:
        if isinstance(self.request.subject, Actor):
            return Transition(Come(self), "")
        return Transition(GoToLock(self), f"goes to {self.request.subject.name}")


class GoToLock(Helper):
    """Runs to the door, terminal, console or vehicle."""

    name = "come"

    def think(self, bot: Bot) -> Transition | None:
        lock = self.request.subject
        if (other := hacker_at(bot.world, bot.actor.team, lock)) and bot.distance(lock.at) < bot.tuning[Helping].lock_m:
            return Transition(CoverHacker(self.answering), f"{other.name} got there first")
        if within_reach(bot.world, bot.actor, lock):
            return Transition(HackLock(self.answering), f"is at {lock.name}")
        if bot.travel.go(work_spot(lock, self.request.at), within=0.5) is GOING:
            return None
        return self.drop_out(bot, f"cannot reach {lock.name}")


class HackLock(Helper):
    """Works on it."""

    name = "hack"

    def think(self, bot: Bot) -> Transition | None:
        lock = self.request.subject
        if not within_reach(bot.world, bot.actor, lock):
            return finish(f"was pushed away from {lock.name}")
        bot.look_at(lock.at)
        bot.use(Use.HACK, lock)
        return None


class CoverHacker(StandBy):
    """Keeps watch while another hacks, and takes over if that one stops."""

    name = "cover"

    def wait(self, bot: Bot) -> Transition | None:
        lock, team = self.request.subject, bot.actor.team
        return finish("takes over") if is_locked(lock, team) and not hacker_at(bot.world, team, lock) else None
