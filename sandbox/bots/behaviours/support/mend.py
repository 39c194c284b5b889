"""Healing soldiers and repairing their armour."""

from sandbox.bots.authoring import BLOCKED, Bot, Parent, Priority, State, Transition, finish, interrupt
from sandbox.bots.errands import may_go_to
from sandbox.bots.systems.patients import Patients
from sandbox.config.game.roles import Mending
from sandbox.config.game.tactics import Duties
from sandbox.world.bodies import Use
from sandbox.world.things import Actor

_BESIDE_M = 1.6
_FOLLOWS_S = 1.5


def _condition(actor: Actor) -> str:
    return f"{actor.body.health:.0f} health and {actor.body.armour:.0f} armour"


class MendSoldier(Parent):
    """Sees to one soldier, unasked; that may be itself."""

    name = "mend"
    children = {"GoToPatient": "the patient is out of reach", "Treat": "the patient is in reach"}

    def __init__(self, patient: Actor) -> None:
        self.patient = patient

    def pick(self, bot: Bot) -> Transition:
        if not bot.tools.can_mend(self.patient) or bot.cooling_down(self.patient):
            return finish("")
        return Transition(next_care(bot, self.patient), "")


def next_care(bot: Bot, patient: Actor) -> State:
    return Treat(patient) if bot.tools.can_reach(patient) else GoToPatient(patient)


class Care(State):
    """Holds the claim on a patient."""

    def __init__(self, patient: Actor) -> None:
        self.patient = patient

    def enter(self, bot: Bot) -> None:
        bot.system(Patients).medic_of.setdefault(self.patient.handle, bot.actor)

    def leave(self, bot: Bot) -> None:
        medic_of = bot.system(Patients).medic_of
        if medic_of.get(self.patient.handle) is bot.actor:
            del medic_of[self.patient.handle]

    def think(self, bot: Bot) -> Transition | None:
        if not bot.tools.can_mend(self.patient):
            return finish(f"{self.patient.name} is {'mended' if self.patient.body.alive else 'dead'}")
        if bot.body.hurt_at > bot.activity.entered_at:
            bot.cool_down(self.patient, bot.tuning[Mending].lull_s)
            return finish("was hit")
        bot.system(Patients).hail(self.patient)
        return self.care(bot)

    def care(self, bot: Bot) -> Transition | None:
        raise NotImplementedError


class GoToPatient(Care):
    """Runs to the patient, for up to `mend.chase_s`."""

    name = "come"
    transitions = {"Treat": "it is beside the patient"}

    def care(self, bot: Bot) -> Transition | None:
        result = bot.move_to(self.patient.at, within=_BESIDE_M)
        if bot.distance(self.patient.at) <= _BESIDE_M + 0.4 and bot.tools.can_reach(self.patient):
            return Transition(Treat(self.patient), f"is beside {self.patient.name}")
        if result is BLOCKED or bot.waited(bot.tuning[Mending].chase_s):
            bot.cool_down(self.patient, bot.tuning[Duties].give_up_s)
            return finish(f"cannot catch {self.patient.name}", "mend.chase_s")
        return None


class Treat(Care):
    """Gives health, then armour."""

    name = "treat"
    _touched_at = 0.0

    def care(self, bot: Bot) -> Transition | None:
        if not bot.tools.can_reach(self.patient):
            bot.move_to(self.patient.at, within=_BESIDE_M, in_sight=True)
            return finish(f"{self.patient.name} moved off") if bot.is_past(self._touched_at + _FOLLOWS_S) else None
        self._touched_at = bot.now
        bot.stop_moving()
        if self.patient is not bot.actor:
            bot.look_at(self.patient.at)
        bot.tools.use(Use.MEND, self.patient)
        return None


class BePatient(Parent):
    """Lasts while a medic is seeing to it."""

    name = "patient"
    children = {"KeepStill": ""}

    def pick(self, bot: Bot) -> Transition:
        return Transition(KeepStill(), "")

    def think(self, bot: Bot) -> Transition | None:
        return None if bot.system(Patients).medic_near(bot) else finish("the medic is done")


class KeepStill(State):
    """Stands, and keeps watch for them both."""

    name = "wait"


@interrupt(Priority.MEND, to=MendSoldier, roles=("medic", "veteran", "commander"))
def mend_the_hurt(bot: Bot) -> Transition | None:
    """All has been quiet for `mend.lull_s`, and it or a comrade in view is under `mend.under`."""
    rules, body = bot.tuning[Mending], bot.body
    if bot.now - body.hurt_at < rules.lull_s or bot.senses.enemies_in_view:
        return None
    hurt = body.health < rules.under * body.full_health or body.armour < rules.under * body.full_armour
    # One who starts a scenario hurt is taken to have just been hit.
    ready = bot.now >= rules.lull_s and not bot.cooling_down(bot.actor)
    if hurt and ready and bot.tools.can_mend(bot.actor) and bot.senses.is_quiet_for(rules.lull_s):
        return Transition(MendSoldier(bot.actor), f"is down to {_condition(bot.actor)}", "mend.under")
    for patient in bot.system(Patients).seen_by(bot):
        near = may_go_to(bot, patient.at) or (bot.holds_position and bot.tools.can_reach(patient))
        if (
            near
            and bot.tools.can_mend(patient)
            and not bot.cooling_down(patient)
            and bot.senses.is_quiet_for(rules.lull_s)
        ):
            return Transition(MendSoldier(patient), f"sees {patient.name} with {_condition(patient)}", "mend.under")
    return None


@interrupt(Priority.WAIT_FOR_MEDIC, to=BePatient)
def wait_for_medic(bot: Bot) -> Transition | None:
    """A medic that is coming to it is within `mend.wait_m`."""
    medic = bot.system(Patients).medic_near(bot)
    return Transition(BePatient(), f"{medic.name} is seeing to it", "mend.wait_m") if medic else None
