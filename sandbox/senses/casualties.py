"""Killing grounds: where a team's soldiers keep dying. A bot learns of them as a player does, from the map."""

from sandbox.config.game.danger import Casualties, Caution
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Int32, Record, Rows, record
from sandbox.world.bodies import Body
from sandbox.world.noises import DEATH, Noise

MAX_KILLING_GROUNDS = 2048


@record
class KillingGround(Record):
    """Where soldiers of one team have died lately."""

    team: Int32
    deaths: Int32
    x: float
    y: float
    last_at: float

    @property
    def at(self) -> Point:
        return self.x, self.y


@entry_kernel
def note_deaths(
    tick: int, now: float, grounds: Rows[KillingGround], count: int, noises: Rows[Noise], settings: Rows[Casualties]
) -> int:
    """Add the last tick's deaths, and drop the places that are forgotten. Returns how many rows are then in use."""
    rules = settings[0]
    for index in range(count - 1, -1, -1):
        if now - grounds[index].last_at > rules.remember_s:
            count -= 1
            grounds[index] = grounds[count]  # type: ignore[index]
    for slot in range(len(noises)):
        death = noises[slot]
        if death.kind != DEATH or death.tick != tick - 1:
            continue
        index = 0
        while index < count and not (
            grounds[index].team == death.team
            and length(grounds[index].x - death.x, grounds[index].y - death.y) < rules.radius_m
        ):
            index += 1
        if index < len(grounds):
            ground = grounds[index]
            ground.deaths, count = ground.deaths + 1 if index < count else 1, max(count, index + 1)
            ground.x += (death.x - ground.x) / ground.deaths
            ground.y += (death.y - ground.y) / ground.deaths
            ground.team, ground.last_at = death.team, now
    return count


@kernel
def known_deaths(ground: KillingGround, body: Body, now: float, rules: Caution) -> int:
    """How many of the deaths there a bot has learnt of."""
    return ground.deaths - (now - ground.last_at < rules.delay_s) if ground.team == body.team else 0


@kernel
def ground_ahead(body: Body, grounds: Rows[KillingGround], now: float, radius: float, rules: Caution) -> int:
    """The nearest killing ground that a bot is moving toward and has not yet entered, or NOBODY."""
    found, nearest = NOBODY, radius + rules.heed_m
    for index in range(len(grounds)):
        ground = grounds[index]
        if ground.deaths >= rules.deaths and known_deaths(ground, body, now, rules) >= rules.deaths:
            dx, dy = ground.x - body.x, ground.y - body.y
            if radius < length(dx, dy) < nearest and dx * body.vx + dy * body.vy > 0:
                found, nearest = index, length(dx, dy)
    return found
