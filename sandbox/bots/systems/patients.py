"""Who needs mending, and who is seeing to whom."""

from typing import TYPE_CHECKING

from sandbox.bots.bot import Bot
from sandbox.bots.system import BotSystem
from sandbox.config.game.roles import Mending
from sandbox.config.game.senses import Vision
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel
from sandbox.core.math import length
from sandbox.core.tables import Rows
from sandbox.senses.contacts import Perception
from sandbox.senses.sight import cone_of, in_cone
from sandbox.world.bodies import Body
from sandbox.world.rays import in_the_open
from sandbox.world.things import Actor
from sandbox.world.walls import Walls

if TYPE_CHECKING:
    from sandbox.bots.manager import BotManager


@entry_kernel
def _hurt_in_view(
    medic: int, after: int, bodies: Rows[Body], perceptions: Rows[Perception], walls: Walls, visions: Rows[Vision],
    reach: float, under: float,
) -> int:  # fmt: skip
    me = bodies[medic]
    cone = cone_of(me, perceptions[medic], visions[me.profile])
    for index in range(after + 1, len(bodies)):
        body = bodies[index]
        dx, dy = body.x - me.x, body.y - me.y
        if (
            abs(dx) <= reach and body.team == me.team and body.solid and not body.vehicle and index != medic
            and (body.health < under * body.full_health or body.armour < under * body.full_armour)
            and length(dx, dy) <= reach and in_cone(cone, dx, dy) and in_the_open(walls, me.x, me.y, body.x, body.y)
        ):  # fmt: skip
            return index
    return NOBODY


class Patients(BotSystem):
    def __init__(self, bot_manager: "BotManager") -> None:
        super().__init__(bot_manager)
        self.medic_of: dict[int, Actor] = {}
        """By the patient's handle: one medic each."""

    def seen_by(self, bot: Bot) -> list[Actor]:
        """The hurt comrades in its view whom nobody is seeing to, nearest first."""
        world, rules, found, handle = self.world, bot.tuning[Mending], [], NOBODY
        rows = world.bodies.rows, self.bot_manager.senses.perceptions.rows, world.walls, world.tuning.table(Vision)
        while (handle := _hurt_in_view(bot.actor.handle, handle, *rows, rules.range_m, rules.under)) != NOBODY:
            if handle not in self.medic_of:
                found.append(world.actor(handle))
        return sorted(found, key=lambda patient: bot.distance(patient.at)) if found else found
