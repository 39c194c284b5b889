"""Holding fire while the line to the target is blocked. It is a reflex, so it works in every state."""

from sandbox.bots.intents import LOOK_AT_TARGET, AimState
from sandbox.config.game.firing import FireLines
from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.rng import rand, rand_range
from sandbox.core.tables import Int32, Record, Rows, record
from sandbox.senses.contacts import CONTACTS_EACH, Contact, Perception
from sandbox.world.bodies import Body, Command
from sandbox.world.line_of_fire import COMRADE, COVER, NOTHING, WALL, obstacle_between
from sandbox.world.spatial_grid import SpatialGrid
from sandbox.world.walls import Walls

_EVERY_TICKS = 3
# Fire at an enemy who has hidden is meant for the edge that it hid behind, so only this share of the line counts.
_SUPPRESSING = 0.5
# An obstacle that returns within this time is still in mind.
_IN_MIND_S = 1.0


@record
class FireLine(Record):
    """What one bot makes of its line of fire."""

    obstacle: Int32
    """The `Obstacle` that is there."""
    noticed: Int32
    """The one that the bot holds its fire for."""
    target: Int32
    rng: int
    notices_at: float
    blocked_at: float
    """When the line was last blocked."""


@kernel
def _weigh(now: float, line: FireLine, obstacle: int, new_target: bool, rules: FireLines) -> None:
    """What was there before it took aim needs no reaction time."""
    appears = obstacle != NOTHING and (line.obstacle == NOTHING or obstacle == COMRADE != line.obstacle)
    in_mind = line.blocked_at > 0 and now - line.blocked_at <= _IN_MIND_S and now >= line.notices_at
    if (appears and not in_mind) or (obstacle != NOTHING and new_target):
        overlooks = rand(line) >= rules.chance and obstacle != COMRADE and not in_mind
        line.notices_at = now + (
            rules.overlook_s if overlooks else 0.0 if new_target else rand_range(line, rules.delay_s)
        )
    if obstacle != NOTHING:
        line.blocked_at = now
    line.obstacle, line.noticed = obstacle, obstacle if now >= line.notices_at or obstacle == COVER else NOTHING


@entry_kernel
def hold_blocked_fire(
    now: float, bodies: Rows[Body], commands: Rows[Command], lines: Rows[FireLine], aim_states: Rows[AimState],
    perceptions: Rows[Perception], contacts: Rows[Contact], grid: SpatialGrid, walls: Walls, rules: Rows[Rules],
    all_rules: Rows[FireLines],
) -> None:  # fmt: skip
    """Overrides what the aiming kernel asked for."""
    tick = int(now / TICK_S + 0.5)
    for index in range(len(lines)):
        line, aim_state, perception = lines[index], aim_states[index], perceptions[index]
        if aim_state.look != LOOK_AT_TARGET or perception.focus == NOBODY or not perception.active:
            line.obstacle, line.noticed, line.target = NOTHING, NOTHING, NOBODY
            continue
        body, enemy = bodies[index], contacts[index * CONTACTS_EACH + perception.focus]
        if (tick + index) % _EVERY_TICKS == 0 or line.target != enemy.target:
            obstacle, own = NOTHING, all_rules[body.profile]
            if not enemy.visible and (body.z > 0 or enemy.z > 0):
                obstacle = WALL
            elif body.alive and body.z == 0:
                # A shot at an aircraft is clear once it has climbed past the top of the walls.
                low = min(rules[0].wall_height_m / max(enemy.z, 1e-6), 1.0)
                to_x, to_y = body.x + (enemy.x - body.x) * low, body.y + (enemy.y - body.y) * low
                crouched, share = body.crouched and low == 1, 1.0 if enemy.visible else _SUPPRESSING
                obstacle = obstacle_between(
                    index, body.x, body.y, crouched, to_x, to_y, share, bodies, grid, walls, rules[0], own
                )
            _weigh(now, line, obstacle, line.target != enemy.target, own)
            line.target = enemy.target
        if line.noticed != NOTHING:
            commands[index].fire = False
