"""Weapon handling for everyone: aiming, drawing, reloading, firing and throwing."""

import math

from sandbox.config.game.aim import Aim
from sandbox.config.game.soldiers import Grenade, Loadout, Rules
from sandbox.config.game.vehicles import Handling
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import clamp, length, wrap_angle
from sandbox.core.rng import rand_normal
from sandbox.core.tables import Record, Rows, record
from sandbox.world.bodies import MOUNTED, TOOL, Body, Command
from sandbox.world.bullets import GROUND_Z, Bullet
from sandbox.world.noises import SHOT, Noise
from sandbox.world.rays import cast_high
from sandbox.world.walls import Walls

_SHORTEST_LOB_M = 10.0
THROWN = -2
"""The `weapon` of a trigger pull that throws a grenade."""


@record
class TriggerPull(Record):
    """One shot or throw made this tick."""

    shooter: int
    weapon: int
    n: int
    x: float
    y: float
    facing_deg: float
    aimed_m: float
    human: bool


@entry_kernel
def spread(weapon: Weapon, aim: Aim, n: int, steadiness: float) -> float:
    """The standard deviation, in radians, of a burst's nth shot about the point of aim."""
    recoil = aim.recoil_deg * (n - 1) * aim.recoil * weapon.kick * steadiness
    return math.radians(length(weapon.spread_deg, recoil))


@kernel
def _turn(body: Body, command: Command, bodies: Rows[Body], models: Rows[Handling]) -> None:
    """Face the commanded direction: at once on foot, and at the turret's rate behind a mounted gun."""
    if body.riding != NOBODY and body.weapons[MOUNTED] != NOBODY:
        limit = math.radians(models[bodies[body.riding].profile].turret_deg_s) * TICK_S
        body.facing = wrap_angle(body.facing + clamp(wrap_angle(command.aim - body.facing), -limit, limit))
    else:
        body.facing = wrap_angle(command.aim)


@kernel
def _draw(body: Body, slot: int, now: float, weapons: Rows[Weapon], loadout: Loadout) -> None:
    """Switch to the weapon or tool in `slot`, if the soldier can."""
    if slot != body.slot and 0 <= slot <= TOOL and body.riding == NOBODY and (slot == TOOL or body.weapons[slot] >= 0):
        drawn_at = now + (0.0 if slot == TOOL else weapons[body.weapons[slot]].draw_s * loadout.draw_time)
        body.ready_at = drawn_at if body.reloading else max(body.ready_at, drawn_at)
        body.slot, body.reloading, body.burst = slot, False, 0


@kernel
def _reload(body: Body, asked: bool, now: float, weapon: Weapon) -> None:
    """Finish a reload that is due, or start one if it is asked for or the magazine is empty."""
    slot = body.slot
    spare = weapon.magazine if slot == MOUNTED else body.spare[slot]
    if now < body.ready_at:
        return
    if body.reloading:
        taken = min(max(weapon.magazine - body.loaded[slot], 0), spare)
        body.loaded[slot] += taken
        body.spare[slot] = spare - taken
        body.reloading = False
    elif spare > 0 and (body.loaded[slot] == 0 or (asked and body.loaded[slot] < weapon.magazine)):
        body.reloading, body.ready_at = True, now + weapon.reload_s


@entry_kernel
def handle_weapons(
    now: float,
    bodies: Rows[Body],
    commands: Rows[Command],
    triggers: Rows[TriggerPull],
    weapons: Rows[Weapon],
    loadouts: Rows[Loadout],
    models: Rows[Handling],
    rules: Rows[Rules],
    grenade: Rows[Grenade],
) -> int:
    """Turn, switch weapons, reload and fire as commanded. Fills `triggers`, and returns how many were pulled."""
    pulled = 0
    for index in range(len(bodies)):
        body, command = bodies[index], commands[index]
        if body.alive and not body.vehicle:
            _turn(body, command, bodies, models)
            _draw(body, command.switch - 1, now, weapons, loadouts[body.profile])
            if now > body.burst_ends_at:
                body.burst = 0
            held, fired = body.weapons[body.slot], NOBODY
            if held != NOBODY:
                _reload(body, command.reload, now, weapons[held])
            if command.throw and body.grenades > 0 and body.riding == NOBODY and now >= body.throw_ready_at:
                body.grenades -= 1
                body.throw_ready_at = now + grenade[body.throwable].throw_s
                body.ready_at, body.burst, fired = max(body.ready_at, body.throw_ready_at), 0, THROWN
            elif command.fire and held != NOBODY and now >= body.ready_at and body.loaded[body.slot] > 0:
                # Carrying the remainder over keeps a refire time that is no whole number of ticks.
                start = body.ready_at if now - body.ready_at < TICK_S else now
                body.ready_at = start + weapons[held].refire_s
                body.burst_ends_at = body.ready_at + rules[0].burst_reset_s
                body.loaded[body.slot] -= 1
                body.burst, body.shots, fired = body.burst + 1, body.shots + 1, held
            if fired != NOBODY:
                trigger = triggers[pulled]
                trigger.shooter, trigger.weapon, trigger.n = index, fired, max(body.burst, 1)
                trigger.x, trigger.y, trigger.facing_deg = body.x, body.y, math.degrees(body.facing)
                trigger.aimed_m, trigger.human = command.aim_range, body.human
                pulled += 1
        command.switch, command.reload, command.throw = 0, False, False
    return pulled


@entry_kernel
def launch_bullets(
    tick: int,
    triggers: Rows[TriggerPull],
    bodies: Rows[Body],
    commands: Rows[Command],
    walls: Walls,
    bullets: Rows[Bullet],
    bullet_count: int,
    noises: Rows[Noise],
    noise_count: int,
    weapons: Rows[Weapon],
    aims: Rows[Aim],
    rules: Rows[Rules],
) -> tuple[int, int]:
    """Append each shot's bullets and its noise, and return the new counts."""
    for index in range(len(triggers)):
        trigger = triggers[index]
        if trigger.weapon == THROWN:
            continue
        body, command, weapon = bodies[trigger.shooter], commands[trigger.shooter], weapons[trigger.weapon]
        braced = (rules[0].crouch_recoil if body.crouched else 1.0) * (1 - body.grip)
        error = spread(weapon, aims[body.profile], trigger.n, braced)
        for _ in range(min(weapon.pellets, len(bullets) - bullet_count)):
            angle = body.facing + error * rand_normal(body)
            bullet = bullets[bullet_count]
            bullet.x, bullet.y, bullet.z, bullet.flown = body.x, body.y, body.z, 0.0
            bullet.ux, bullet.uy = math.cos(angle), math.sin(angle)
            bullet.climb = (command.aim_height - body.z) / max(command.aim_range, 1.0)
            if body.slot == MOUNTED and weapon.splash_m > 0 and bullet.climb == 0 and body.z == 0:
                # A shell that misses comes down a little past the point of aim, so that its blast still counts.
                bullet.climb = GROUND_Z / max(
                    command.aim_range * (1.05 + 2 * error * rand_normal(body)), _SHORTEST_LOB_M
                )
            bullet.shooter, bullet.team, bullet.vehicle = trigger.shooter, body.team, body.riding
            bullet.weapon, bullet.n, bullet.low, bullet.spent = (
                trigger.weapon,
                trigger.n,
                body.crouched and command.aim_height < rules[0].wall_height_m,
                False,
            )
            bullet_count += 1
        if noise_count < len(noises):
            noise = noises[noise_count]
            noise.x, noise.y, noise.reach, noise.kind, noise.tick = body.x, body.y, weapon.heard_m, SHOT, tick
            noise.team, noise.source = body.team, trigger.shooter if body.riding == NOBODY else body.riding
            dx, dy = math.cos(body.facing) * weapon.range_m, math.sin(body.facing) * weapon.range_m
            fraction = min(cast_high(walls, body.x, body.y, dx, dy), 1.0)
            noise.tracer_x, noise.tracer_y = dx * fraction, dy * fraction
            noise_count += 1
    return bullet_count, noise_count
