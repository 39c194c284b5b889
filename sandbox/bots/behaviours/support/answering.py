"""What all answers to a call share: keeping the promise, getting to the caller, and staying a while."""

from sandbox.bots.authoring import BLOCKED, Bot, Footwork, Parent, State, Transition, finish, give_up
from sandbox.comms.requests import Pledge
from sandbox.config.game.tactics import Duties
from sandbox.config.game.voice import Helping


class Answering(Parent):
    """Lasts while the call that it answered is open, up to `help.give_up_s`."""

    def __init__(self, pledge: Pledge) -> None:
        self.pledge, self.request = pledge, pledge.request

    def enter(self, bot: Bot) -> None:
        self.pledge.away_since = None

    def leave(self, bot: Bot) -> None:
        self.pledge.away_since = bot.now

    def think(self, bot: Bot) -> Transition | None:
        if self.pledge in self.request.pledges:
            return None
        if self.request.open:
            return finish("has been at it too long", "help.give_up_s")
        return finish(f"{self.request.caller.name} needs no more help")

    def release(self) -> None:
        """Call it before giving up or when done, or the bot takes the errand up again."""
        if self.pledge in self.request.pledges:
            self.request.pledges.remove(self.pledge)


class AnswerStep(State):
    """A child of an `Answering` state."""

    def __init__(self, answering: Answering) -> None:
        self.answering, self.request = answering, answering.request

    def drop_out(self, why: str, tunable: str | None = None) -> Transition:
        self.answering.release()
        return give_up(why, tunable)


class GoToCaller(AnswerStep):
    """Runs to the caller."""

    name = "come"
    transitions = {"StandBy": "it is there"}

    def think(self, bot: Bot) -> Transition | None:
        result = bot.move_to(self.request.caller.at, within=bot.tuning[Duties].follow_m)
        if result is BLOCKED:
            return self.drop_out(f"cannot reach {self.request.caller.name}")
        return Transition(StandBy(self.answering), "is there") if result else None


class StandBy(AnswerStep):
    """Takes a spot nearby, and keeps watch for `help.stay_s`."""

    name = "stand_by"

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[Helping].stay_s)
        self._spot = bot.map.spot_near(bot.at, bot.tuning[Duties].follow_m, bot.rng)
        bot.sidestep(Footwork.WARY)

    def think(self, bot: Bot) -> Transition | None:
        bot.move_to(self._spot, bot.tuning[Duties].walk_pace, within=1.5)
        return self.wait(bot)

    def wait(self, bot: Bot) -> Transition | None:
        if bot.distance(self.request.caller.at) > 3 * bot.tuning[Duties].follow_m:
            return finish(f"{self.request.caller.name} has moved on")
        return self.drop_out("nothing more to do here", "help.stay_s") if bot.waited(self._seconds) else None
