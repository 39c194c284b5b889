"""One tick of gunfire: fires the weapons whose triggers are pulled, and moves the bullets and grenades."""

import math

from sandbox.config.game.aim import Aim
from sandbox.config.game.soldiers import Grenade, Loadout, Rules
from sandbox.config.game.vehicles import Handling
from sandbox.config.game.weapons import Weapon
from sandbox.core.events.common import Shot
from sandbox.world import damage, guns
from sandbox.world.bullets import move_bullets
from sandbox.world.event_details import distance_to_aimed_enemy
from sandbox.world.grenades import move_grenades, throw_speed
from sandbox.world.state import SOUNDS, WorldState
from sandbox.world.things import Mover


def pull_triggers(world: WorldState) -> None:
    """Carry out everyone's weapon commands, and emit a `shot` event for each shot or throw."""
    table, bodies, commands, triggers = world.tuning.table, world.bodies.rows, world.commands.rows, world.triggers
    pulled = guns.handle_weapons(
        world.time, bodies, commands, triggers.all_rows,
        table(Weapon), table(Loadout), table(Handling), table(Rules), table(Grenade),
    )  # fmt: skip
    triggers.resize(pulled)
    if not pulled:
        return
    pulls, weapons = triggers.array.tolist(), world.tuning.each(Weapon)
    pellets = sum(weapons[weapon].pellets for _, weapon, *_ in pulls if weapon != guns.THROWN)
    world.make_room(world.bullets, pellets, "bullets in flight")
    world.make_room(world.noises, pulled, SOUNDS)
    bullet_count, noise_count = guns.launch_bullets(
        world.tick, triggers.rows, bodies, commands, world.walls,
        world.bullets.all_rows, len(world.bullets), world.noises.all_rows, len(world.noises),
        table(Weapon), table(Aim), table(Rules),
    )  # fmt: skip
    world.bullets.resize(bullet_count)
    world.noises.resize(noise_count)
    names = world.game.names
    for handle, weapon, n, x, y, facing, aimed_m, human in pulls:
        by = world.movers[handle]
        if weapon == guns.THROWN:
            _throw(world, by)
        name = names["throwables"][by.body.throwable] if weapon == guns.THROWN else names["weapons"][weapon]
        distance = distance_to_aimed_enemy(world.walls, bodies, handle, aimed_m) if human else aimed_m
        world.events.append(Shot(name, n, facing, distance, t=world.time, actor=by.name, team=by.team, x=x, y=y))


def _throw(world: WorldState, thrower: Mover) -> None:
    world.make_room(world.grenades, 1, "grenades in flight")
    body, grenade = thrower.body, world.grenades.add()
    grenade.kind = body.throwable
    speed = throw_speed(world.commands[thrower.handle].aim_range, world.tuning.each(Grenade)[grenade.kind])
    grenade.x, grenade.y, grenade.thrower, grenade.team = body.x, body.y, thrower.handle, body.team
    grenade.vx, grenade.vy = speed * math.cos(body.facing), speed * math.sin(body.facing)


def move_projectiles(world: WorldState) -> None:
    """Move the bullets and grenades, and apply the damage of those that hit or explode."""
    table = world.tuning.table
    if len(world.bullets):
        bullet_count, landed = move_bullets(
            world.bullets.rows, world.impacts.all_rows, world.bodies.rows, world.spatial_grid, world.walls,
            table(Weapon), table(Rules),
        )  # fmt: skip
        world.bullets.resize(bullet_count)
        for index in range(landed):
            damage.resolve_impact(world, world.impacts[index])
    if len(world.grenades):
        grenade_count, bursting = move_grenades(world.grenades.rows, world.walls, table(Grenade))
        world.grenades.resize(grenade_count)
        for grenade in [g for g in world.grenades if g.spent] if bursting else []:
            damage.explode_grenade(world, grenade)
