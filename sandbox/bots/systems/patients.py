"""Who needs mending, and who is seeing to whom."""

from sandbox.bots.bot import Bot
from sandbox.bots.priority import Priority
from sandbox.bots.system import BotSystem
from sandbox.config.game.roles import Mending
from sandbox.config.game.senses import Vision
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel
from sandbox.core.math import length
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body
from sandbox.world.things import Actor
from sandbox.world.vision_cone import cone_of, sees_point
from sandbox.world.walls import Walls


@entry_kernel
def _next_hurt_in_view(
    medic: int, after: int, bodies: Rows[Body], walls: Walls, visions: Rows[Vision], reach: float, under: float
) -> int:
    me = bodies[medic]
    for index in range(after + 1, len(bodies)):
        body = bodies[index]
        dx, dy = body.x - me.x, body.y - me.y
        if (
            abs(dx) <= reach and body.team == me.team and body.solid and not body.vehicle and index != medic
            and (body.health < under * body.full_health or body.armour < under * body.full_armour)
            and length(dx, dy) <= reach and sees_point(cone_of(me, visions[me.profile]), me, body.x, body.y, walls)
        ):  # fmt: skip
            return index
    return NOBODY


class Patients(BotSystem):
    """Gives each hurt soldier at most one medic, and has it stand still for that medic."""

    def start(self) -> None:
        self.medic_of: dict[int, Actor] = {}
        """By the patient's handle: one medic each."""

    def seen_by(self, bot: Bot) -> list[Actor]:
        """The hurt comrades in its view whom nobody is seeing to, nearest first."""
        world, rules, found, handle = self._world, bot.tuning[Mending], [], NOBODY
        rows = world.bodies.rows, world.walls, world.tuning.table(Vision)
        while (handle := _next_hurt_in_view(bot.actor.handle, handle, *rows, rules.range_m, rules.under)) != NOBODY:
            if handle not in self.medic_of:
                found.append(world.actor(handle))
        return sorted(found, key=lambda patient: bot.distance(patient.at)) if found else found

    def medic_near(self, patient: Bot) -> Actor | None:
        """The medic that is coming to this bot, if it is near enough to be waited for."""
        medic = self.medic_of.get(patient.actor.handle)
        if medic is None or medic is patient.actor:
            return None
        if patient.holds_position or patient.actor.vehicle or patient.tools.job:
            return None
        return medic if patient.distance(medic.at) <= patient.tuning[Mending].wait_m else None

    def hail(self, patient: Actor) -> None:
        """Get the attention of a patient whose medic has come near."""
        bot = self._bots.get(patient.handle)
        if bot and bot.activity.priority < Priority.WAIT_FOR_MEDIC and self.medic_near(bot):
            bot.wake()
