"""A tick of gunfire: the triggers that are pulled, and the bullets and grenades in the air."""

import math
from typing import TYPE_CHECKING

from sandbox.config.game.aim import Aim
from sandbox.config.game.soldiers import Grenade, Loadout, Rules
from sandbox.config.game.vehicles import Handling
from sandbox.config.game.weapons import WEAPONS, Weapon
from sandbox.core.events.common import Shot
from sandbox.world import damage, guns
from sandbox.world.bullets import fly_bullets
from sandbox.world.grenades import roll_grenades, throw_speed
from sandbox.world.things import Mover
from sandbox.world.witness import range_of_mark

if TYPE_CHECKING:
    from sandbox.world.world import World


def pull_triggers(world: "World") -> None:
    table, bodies, commands, triggers = world.tuning.table, world.bodies.rows, world.commands.rows, world.triggers
    pulled = guns.handle_weapons(
        world.time, bodies, commands, triggers.space,
        table(Weapon), table(Loadout), table(Handling), table(Rules), table(Grenade),
    )  # fmt: skip
    triggers.resize(pulled)
    if not pulled:
        return
    flying, sounding = guns.launch_bullets(
        world.tick, triggers.rows, bodies, commands, world.walls,
        world.bullets.space, len(world.bullets), world.noises.space, len(world.noises),
        table(Weapon), table(Aim), table(Rules),
    )  # fmt: skip
    world.bullets.resize(flying)
    world.noises.resize(sounding)
    for handle, weapon, n, x, y, facing, aimed_m, human in triggers.array.tolist():
        by = world.movers[handle]
        if weapon == guns.THROWN:
            _throw(world, by)
        name = "grenade" if weapon == guns.THROWN else WEAPONS[weapon]
        distance = range_of_mark(world.walls, bodies, handle, aimed_m) if human else aimed_m
        world.events.append(Shot(name, n, facing, distance, t=world.time, actor=by.name, team=by.team, x=x, y=y))


def _throw(world: "World", thrower: Mover) -> None:
    if not world.grenades.full:
        body, grenade = thrower.body, world.grenades.add()
        speed = throw_speed(world.commands[thrower.handle].aim_range, world.tuning[Grenade])
        grenade.x, grenade.y, grenade.thrower, grenade.team = body.x, body.y, thrower.handle, body.team
        grenade.vx, grenade.vy = speed * math.cos(body.facing), speed * math.sin(body.facing)


def fly_shots(world: "World") -> None:
    table = world.tuning.table
    if len(world.bullets):
        flying, landed = fly_bullets(
            world.bullets.rows, world.impacts.space, world.bodies.rows, world.spatial_grid, world.walls,
            table(Weapon), table(Rules),
        )  # fmt: skip
        world.bullets.resize(flying)
        for place in range(landed):
            damage.land_bullet(world, world.impacts[place])
    if len(world.grenades):
        rolling, bursting = roll_grenades(world.grenades.rows, world.walls, table(Grenade))
        world.grenades.resize(rolling)
        for grenade in [g for g in world.grenades if g.spent] if bursting else []:
            damage.burst_grenade(world, grenade)
