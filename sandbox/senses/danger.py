"""The senses for danger: a live grenade, an enemy's touch, unanswered fire, and a killing ground ahead."""

import math

from sandbox.config.game.danger import Casualties, Caution, GrenadeSense, TouchSense, UnderFire
from sandbox.config.game.senses import Memory, Reaction, Vision
from sandbox.config.game.soldiers import Grenade, Rules
from sandbox.config.game.tactics import Fighting
from sandbox.config.names import NOBODY, SOLDIER_RADIUS, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.rng import rand, rand_range
from sandbox.core.tables import Int32, Record, Rows, record
from sandbox.senses.casualties import KillingGround, ground_ahead
from sandbox.senses.contacts import CONTACTS_EACH, TOUCH, Contact, Perception, SpotNotice, post_notice, take_clue
from sandbox.senses.reaction import notice
from sandbox.senses.update import SWEEP_TICKS
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.grenades import ThrownGrenade, resting_place
from sandbox.world.rays import line_of_sight
from sandbox.world.spatial_grid import SpatialGrid, near_range
from sandbox.world.vision_cone import cone_of, sees_point
from sandbox.world.walls import Walls

_TOUCH_M = 2 * SOLDIER_RADIUS + 0.1
_GROUND_TICKS = 2 * SWEEP_TICKS


@record
class Danger(Record):
    """What one bot has noticed of the dangers to it."""

    rng: int
    # The last grenade that it noticed.
    grenade_x: float
    """Where it expects the grenade to burst."""
    grenade_y: float
    blast_m: float
    bursts_at: float
    runs_at: float
    """When it will have reacted."""
    weighed_throw_at: float
    """When the last grenade that it noticed or overlooked was thrown."""
    # Fire that it has not answered.
    hits: float
    first_hit_at: float
    last_hit_at: float
    ducks_at: float
    """When it will have had enough of that; infinity until it has taken enough hits."""
    hurt_at: float
    """This and the next two are its body's, as they stood at the last sweep."""
    near_misses: Int32
    shots: Int32
    ground: Int32
    """The row of the killing ground that it is moving toward, or NOBODY."""


@kernel
def _watch_grenade(
    now: float, body: Body, danger: Danger, grenade: ThrownGrenade, kind: Grenade, walls: Walls, vision: Vision,
    rules: GrenadeSense,
) -> None:  # fmt: skip
    thrown_at, left_s = now - grenade.age, kind.fuse_s - grenade.age
    is_new = thrown_at > danger.weighed_throw_at + TICK_S / 2
    if not is_new and abs(now + left_s - danger.bursts_at) > TICK_S / 2:
        return
    heard = length(grenade.x - body.x, grenade.y - body.y) < rules.heard_m
    if not (
        line_of_sight(walls, body.x, body.y, grenade.x, grenade.y)
        if heard
        else sees_point(cone_of(body, vision), body, grenade.x, grenade.y, walls)
    ):
        return
    x, y = resting_place(grenade, kind, walls)
    if is_new:
        ahead_s = min(left_s, 1.0)
        going_to = length(x - body.x - body.vx * ahead_s, y - body.y - body.vy * ahead_s)
        if min(length(x - body.x, y - body.y), going_to) > kind.radius_m:
            return
        danger.weighed_throw_at = thrown_at
        if rand(danger) >= rules.chance:
            return
        if now > danger.bursts_at:
            danger.runs_at = now + rand_range(danger, rules.delay_s)
    danger.grenade_x, danger.grenade_y, danger.blast_m, danger.bursts_at = x, y, kind.radius_m, now + left_s


@kernel
def _count_hits(now: float, body: Body, danger: Danger, recent_s: float, rules: UnderFire) -> None:
    added = (body.hurt_at > danger.hurt_at) + (body.near_misses - danger.near_misses) * rules.near_miss
    if body.shots != danger.shots or now - danger.last_hit_at > 2 * recent_s:
        danger.hits, danger.ducks_at = 0.0, math.inf
    danger.hurt_at, danger.near_misses, danger.shots = body.hurt_at, body.near_misses, body.shots
    if added > 0:
        if danger.hits == 0:
            danger.first_hit_at = now
        danger.hits, danger.last_hit_at = danger.hits + added, now
        if danger.hits >= rules.hits and danger.ducks_at == math.inf and rand(danger) < rules.chance:
            danger.ducks_at = now + rand_range(danger, rules.delay_s)


@kernel
def _touching_enemy(body: Body, bodies: Rows[Body], grid: SpatialGrid) -> int:
    left, top, right, bottom = near_range(
        grid, body.x - _TOUCH_M, body.y - _TOUCH_M, body.x + _TOUCH_M, body.y + _TOUCH_M
    )
    for row in range(top, bottom):
        for column in range(left, right):
            index = grid.near[row, column]
            while index != NOBODY:
                other = bodies[index]
                if is_hostile(body, other.team) and length(other.x - body.x, other.y - body.y) < _TOUCH_M:
                    return index
                index = other.next_near
    return NOBODY


@entry_kernel
def sense_danger(
    tick: int, bodies: Rows[Body], perceptions: Rows[Perception], dangers: Rows[Danger],
    grenades: Rows[ThrownGrenade], grounds: Rows[KillingGround], walls: Walls, rules: Rows[Rules],
    kinds: Rows[Grenade], casualties: Rows[Casualties], visions: Rows[Vision], fightings: Rows[Fighting],
    grenade_senses: Rows[GrenadeSense], under_fires: Rows[UnderFire], cautions: Rows[Caution],
) -> None:  # fmt: skip
    """Update the `Danger` of each bot whose sweep it is."""
    now = tick * TICK_S
    for index in range(-tick % SWEEP_TICKS, len(dangers), SWEEP_TICKS):
        body, danger, profile = bodies[index], dangers[index], bodies[index].profile
        if not perceptions[index].active or not body.alive or body.riding != NOBODY:
            danger.ground, danger.ducks_at = NOBODY, math.inf
            continue
        for slot in range(len(grenades)):
            grenade, kind = grenades[slot], kinds[grenades[slot].kind]
            near = max(abs(grenade.x - body.x), abs(grenade.y - body.y)) < kind.range_m + kind.radius_m
            if near and kind.damage > 0 and (is_hostile(body, grenade.team) or rules[0].friendly_fire):
                _watch_grenade(now, body, danger, grenade, kind, walls, visions[profile], grenade_senses[profile])
        _count_hits(now, body, danger, fightings[profile].under_attack_s, under_fires[profile])
        # Rows move as places are forgotten, so one that is in mind is looked up at every sweep.
        if danger.ground != NOBODY or (tick + index) % _GROUND_TICKS == 0:
            danger.ground = ground_ahead(body, grounds, now, casualties[0].radius_m, cautions[profile])


@entry_kernel
def feel_touches(
    tick: int, bodies: Rows[Body], perceptions: Rows[Perception], contacts: Rows[Contact], notices: Rows[SpotNotice],
    grid: SpatialGrid, touches: Rows[TouchSense], memories: Rows[Memory], reactions: Rows[Reaction],
) -> int:  # fmt: skip
    """Give a clue to each bot that an enemy is pressing against. Returns how many `notices` were written."""
    now, count = tick * TICK_S, 0
    for index in range(-tick % SWEEP_TICKS, len(perceptions), SWEEP_TICKS):
        body, perception = bodies[index], perceptions[index]
        other = _touching_enemy(body, bodies, grid) if perception.active and body.solid else NOBODY
        if other == NOBODY or rand(perception) >= touches[body.profile].chance:
            continue
        enemy, memory = bodies[other], contacts[index * CONTACTS_EACH : (index + 1) * CONTACTS_EACH]
        slot, news = take_clue(
            perception, memory, body, other, enemy.life, enemy.x, enemy.y, TOUCH, now, memories[body.profile].refresh_s
        )
        if news:
            perception.clue, perception.startled = slot, True
            notice(perception, now, now, reactions[body.profile])
            count = post_notice(notices, count, index, body, memory[slot], now)
    return count
