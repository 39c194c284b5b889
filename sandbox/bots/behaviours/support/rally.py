"""Children shared by those who answer a call: getting to the caller, and staying a while."""

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.state import State, Transition, finish, give_up
from sandbox.bots.locomotion.path_follower import ARRIVED, BLOCKED
from sandbox.bots.needs import Answering
from sandbox.config.game.tactics import Duties
from sandbox.config.game.voice import Helping
from sandbox.nav.places import spot_near


class Helper(State):
    def __init__(self, answering: Answering) -> None:
        self.answering, self.request = answering, answering.request

    def drop_out(self, bot: Bot, why: str, tunable: str | None = None) -> Transition:
        self.answering.release(bot)
        return give_up(why, tunable)


class Come(Helper):
    """Runs to the caller."""

    name = "come"
    placid = is_routine = True

    def think(self, bot: Bot) -> Transition | None:
        way = bot.travel.go(self.request.caller.at, within=bot.tuning[Duties].follow_m)
        if way is BLOCKED:
            return self.drop_out(bot, f"cannot reach {self.request.caller.name}")
        return Transition(StandBy(self.answering), "is there") if way is ARRIVED else None


class StandBy(Helper):
    """Takes a spot nearby, and keeps watch."""

    name = "stand_by"
    placid = True

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[Helping].stay_s)
        self._spot = spot_near(bot.nav, bot.at, bot.tuning[Duties].follow_m, bot.rng)

    def think(self, bot: Bot) -> Transition | None:
        bot.travel.go(self._spot, bot.tuning[Duties].walk_pace)
        return self.wait(bot)

    def wait(self, bot: Bot) -> Transition | None:
        if bot.distance(self.request.caller.at) > 3 * bot.tuning[Duties].follow_m:
            return finish(f"{self.request.caller.name} has moved on")
        return self.drop_out(bot, "nothing more to do here", "help.stay_s") if bot.in_state_s > self._seconds else None
