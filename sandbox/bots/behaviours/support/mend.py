"""Healing soldiers and repairing their armour."""

from sandbox.bots.bot import Bot
from sandbox.bots.errands import call_on, in_a_lull, may_go_to
from sandbox.bots.hsm.machine import INVESTIGATE, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish
from sandbox.bots.locomotion.path_follower import BLOCKED
from sandbox.bots.systems.patients import Patients
from sandbox.config.game.roles import Mending
from sandbox.config.game.tactics import Duties
from sandbox.world.bodies import Use
from sandbox.world.reach import can_mend, within_reach
from sandbox.world.things import Actor

_MENDERS = ("support", "vet", "ace")
_MENDING, _WAITING = INVESTIGATE + 2, INVESTIGATE + 3
_BESIDE_M = 1.6


@interrupt(_MENDING, _MENDERS, every=12)
def mend_the_hurt(bot: Bot) -> Transition | None:
    rules, body = bot.tuning[Mending], bot.body
    if bot.now - body.hurt_at < rules.lull_s or bot.perception.in_view:
        return None
    hurt = body.health < rules.under * body.full_health or body.armour < rules.under * body.full_armour
    # One who starts a scenario hurt is taken to have just been hit.
    ready = bot.now >= rules.lull_s and not bot.cooling_down(bot.actor)
    if hurt and ready and can_mend(bot.actor, bot.actor) and in_a_lull(bot, rules.lull_s):
        return Transition(Mend(bot.actor), f"is down to {_condition(bot.actor)}", "mend.under")
    for patient in bot.bot_manager.system(Patients).seen_by(bot):
        near = may_go_to(bot, patient.at) or (bot.locomotion.rooted and within_reach(bot.world, bot.actor, patient))
        if near and can_mend(bot.actor, patient) and not bot.cooling_down(patient) and in_a_lull(bot, rules.lull_s):
            return Transition(Mend(patient), f"sees {patient.name} with {_condition(patient)}", "mend.under")
    return None


def _condition(actor: Actor) -> str:
    return f"{actor.body.health:.0f} health and {actor.body.armour:.0f} armour"


class Mend(Parent):
    """Sees to one soldier, unasked; that may be itself."""

    name = "mend"

    def __init__(self, patient: Actor) -> None:
        self.patient = patient

    def pick(self, bot: Bot) -> Transition:
        if not can_mend(bot.actor, self.patient) or bot.cooling_down(self.patient):
            return finish("")
        return Transition(next_care(bot, self.patient), "")


def next_care(bot: Bot, patient: Actor) -> State:
    return Treat(patient) if within_reach(bot.world, bot.actor, patient) else GoToPatient(patient)


class Care(State):
    """Holds the claim on a patient."""

    def __init__(self, patient: Actor) -> None:
        self.patient = patient

    def enter(self, bot: Bot) -> None:
        bot.bot_manager.system(Patients).medic_of.setdefault(self.patient.handle, bot.actor)

    def leave(self, bot: Bot) -> None:
        medic_of = bot.bot_manager.system(Patients).medic_of
        if medic_of.get(self.patient.handle) is bot.actor:
            del medic_of[self.patient.handle]

    def think(self, bot: Bot) -> Transition | None:
        if not can_mend(bot.actor, self.patient):
            return finish(f"{self.patient.name} is {'mended' if self.patient.body.alive else 'dead'}")
        if bot.body.hurt_at > bot.machine.since:
            bot.cool_down(self.patient, bot.tuning[Mending].lull_s)
            return finish("was hit")
        other = bot.bot_manager.bots.get(self.patient.handle)
        if other and other is not bot and other.machine.priority < _WAITING and _medic_near(other):
            call_on(other, _WAITING)
        return self.care(bot)

    def care(self, bot: Bot) -> Transition | None:
        raise NotImplementedError


class GoToPatient(Care):
    """Runs to the patient."""

    name = "come"

    def care(self, bot: Bot) -> Transition | None:
        way = bot.travel.go(self.patient.at, within=_BESIDE_M)
        if bot.distance(self.patient.at) <= _BESIDE_M + 0.4 and within_reach(bot.world, bot.actor, self.patient):
            return Transition(Treat(self.patient), f"is beside {self.patient.name}")
        if way is BLOCKED or bot.in_state_s > bot.tuning[Mending].chase_s:
            bot.cool_down(self.patient, bot.tuning[Duties].give_up_s)
            return finish(f"cannot catch {self.patient.name}", "mend.chase_s")
        return None


class Treat(Care):
    """Gives health, then armour."""

    name = "treat"

    def care(self, bot: Bot) -> Transition | None:
        if not within_reach(bot.world, bot.actor, self.patient):
            return finish(f"{self.patient.name} moved off")
        if self.patient is not bot.actor:
            bot.look_at(self.patient.at)
        bot.use(Use.MEND, self.patient)
        return None


def _medic_near(bot: Bot) -> Actor | None:
    medic = bot.bot_manager.system(Patients).medic_of.get(bot.actor.handle)
    if medic is None or medic is bot.actor or bot.locomotion.rooted or bot.actor.vehicle:
        return None
    waits = bot.distance(medic.at) <= bot.tuning[Mending].wait_m and bot.actor.handle not in bot.world.jobs
    return medic if waits and bot.machine.has(wait_for_medic) else None


# The medic prompts it, so this need not be asked often.
@interrupt(_WAITING, every=60)
def wait_for_medic(bot: Bot) -> Transition | None:
    medic = _medic_near(bot)
    return Transition(BeMended(), f"{medic.name} is seeing to it", "mend.wait_m") if medic else None


class BeMended(Parent):
    """Lasts while a medic is seeing to it."""

    name = "patient"

    def pick(self, bot: Bot) -> Transition:
        return Transition(KeepStill(), "")

    def think(self, bot: Bot) -> Transition | None:
        return None if _medic_near(bot) else finish("the medic is done")


class KeepStill(State):
    """Stands, and keeps watch for them both."""

    name = "wait"
