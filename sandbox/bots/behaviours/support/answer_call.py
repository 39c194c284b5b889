"""Setting out to help, once `HelpCalls` has had the bot say VVY."""

from sandbox.bots.authoring import Bot, Priority, Transition, finish, interrupt
from sandbox.bots.behaviours.support.answer_hack import AnswerHack
from sandbox.bots.behaviours.support.answering import Answering, GoToCaller
from sandbox.bots.behaviours.support.mend import GoToPatient, Treat, next_care
from sandbox.bots.behaviours.vehicles.mount import BoardVehicle
from sandbox.bots.systems.help_calls import HelpCalls, pledge_of
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.bots.systems.needs import can_treat
from sandbox.config.game.crews import VehicleSupply
from sandbox.world.things import Vehicle


class AnswerHelp(Answering):
    """Goes to a comrade who called VVV: to mend it if it can, and else to fight."""

    name = "answer_help"
    children = {GoToCaller: "it comes to fight", GoToPatient: "it can mend the caller", Treat: "the caller is in reach"}
    _treating = False

    def pick(self, bot: Bot) -> Transition:
        caller = self.request.caller
        if bot.tools.can_mend(caller) and not bot.cooling_down(caller) and (self._treating or can_treat(bot, caller)):
            self._treating = True
            return Transition(next_care(bot, caller), "can mend it")
        if not self._treating:
            return Transition(GoToCaller(self), "comes to fight")
        self.release()
        if not bot.tools.can_mend(caller):
            bot.system(HelpCalls).withdraw(caller, "VVV", caller)
        return finish("")


class AnswerGunnerCall(Answering):
    """Goes to man the gun of a vehicle whose driver called VNG."""

    name = "answer_gunner"
    children = {BoardVehicle: ""}

    def pick(self, bot: Bot) -> Transition:
        vehicle, caller, pool = self.request.subject, self.request.caller, bot.system(MotorPool)
        assert isinstance(vehicle, Vehicle)
        if pool.keeper(vehicle) is None:
            pool.claim(vehicle, 0, caller, caller.tuning[VehicleSupply].keep_s)
        return Transition(BoardVehicle(vehicle, "gunner"), "")

    def leave(self, bot: Bot) -> None:
        super().leave(bot)
        if bot.actor.vehicle or bot.cooling_down(self.request.subject):
            self.release()


_ANSWERS: dict[str, type[Answering]] = {"VNH": AnswerHack, "VVV": AnswerHelp, "VNG": AnswerGunnerCall}


@interrupt(Priority.ANSWER_CALL, to=tuple(_ANSWERS.values()))
def answer_call(bot: Bot) -> Transition | None:
    """It has said VVY to a comrade's call."""
    pledge = pledge_of(bot)
    if pledge is None or not pledge.answered or pledge.life != bot.body.life:
        return None
    request = pledge.request
    return Transition(_ANSWERS[request.code](pledge), f"answered {request.caller.name}'s {request.code}")
