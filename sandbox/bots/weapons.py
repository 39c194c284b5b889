"""A bot's judgement of its own weapons."""

from typing import TYPE_CHECKING

import numpy as np

from sandbox.config.game.tactics import Fighting
from sandbox.config.game.weapons import ROLES, Weapon
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Rows
from sandbox.senses.contacts import AIRCRAFT, HEAVY, TROOP, VEHICLE, Contact
from sandbox.world.bodies import MOUNTED, PRIMARY, SECONDARY, SLOTS, THIRD, Body, Command

if TYPE_CHECKING:
    from sandbox.bots.bot import Bot

# How well a weapon of each role suits each kind of contact; a missing kind is unsuited.
_SUITS = {
    "infantry": {TROOP: 1.0, HEAVY: 0.8},
    "vehicle": {TROOP: 0.3, HEAVY: 2.5, VEHICLE: 4.0, AIRCRAFT: 0.5},
    "aircraft": {TROOP: 0.3, HEAVY: 0.3, AIRCRAFT: 8.0},
}
_SUITED = np.array([[_SUITS[role].get(kind, 0.1) for kind in (TROOP, HEAVY, VEHICLE, AIRCRAFT)] for role in ROLES])
_FOR_INFANTRY, _FOR_VEHICLES = ROLES.index("infantry"), ROLES.index("vehicle")


def usable_weapons(bot: "Bot") -> dict[int, Weapon]:
    """By slot, those within reach that have a shot left."""
    body, weapons = bot.body, bot.world.tuning.each(Weapon)
    held, loaded, spare = body.weapons[:], body.loaded[:], body.spare[:]
    if body.riding != NOBODY:
        return {} if held[MOUNTED] == NOBODY else {MOUNTED: weapons[held[MOUNTED]]}
    return {s: weapons[held[s]] for s in (PRIMARY, SECONDARY, THIRD) if held[s] != NOBODY and loaded[s] + spare[s] > 0}


def assess_weapons(bot: "Bot") -> None:
    """Tell the eye which kinds of enemy are worth the weapons at hand."""
    roles, unsuited = [w.role for w in usable_weapons(bot).values()], bot.tuning[Fighting].unsuited_weight
    bot.unarmed = not roles
    for kind in (TROOP, HEAVY, VEHICLE, AIRCRAFT):
        bot.perception.interest[kind] = max((_SUITS[role].get(kind, unsuited) for role in roles), default=unsuited)
    bot.can_hurt_vehicles = "vehicle" in roles
    if not (bot.can_hurt_vehicles or bot.actor.vehicle or bot.locomotion.rooted):
        # It keeps out of a vehicle's way instead.
        bot.perception.interest[VEHICLE] = 0


@entry_kernel
def _best_weapon(
    bodies: Rows[Body], commands: Rows[Command], weapons: Rows[Weapon], handle: int, kind: int, distance: float
) -> tuple[int, bool]:
    """Asks for its slot. Returns its place in WEAPONS or NOBODY, and whether any at hand is meant for vehicles."""
    body, best, most, for_vehicles = bodies[handle], NOBODY, 0.0, False
    for slot in range(SLOTS):
        seated = body.riding != NOBODY
        at_hand = slot == MOUNTED if seated else slot <= THIRD and body.loaded[slot] + body.spare[slot] > 0
        if at_hand and body.weapons[slot] != NOBODY:
            weapon = weapons[body.weapons[slot]]
            role = int(weapon.role)
            strength = weapon.damage * weapon.pellets / weapon.refire_s if role == _FOR_INFANTRY else 150
            worth = _SUITED[role, kind] * strength * min(weapon.best_m / (distance + 1), 1)
            worth *= 1.5 if slot == body.slot else 1
            for_vehicles |= role == _FOR_VEHICLES
            if worth >= most:
                best, most = slot, worth
    if best not in (NOBODY, body.slot + 0):
        commands[handle].switch = best + 1
    return NOBODY if best == NOBODY else body.weapons[best], for_vehicles


def draw_best_weapon(bot: "Bot", target: Contact) -> Weapon | None:
    """Switch to the weapon that best suits the target and its range. None if all are empty."""
    world = bot.world
    best, for_vehicles = _best_weapon(
        world.bodies.rows, world.commands.rows, world.tuning.table(Weapon),
        bot.actor.handle, target.kind, target.distance,
    )  # fmt: skip
    if best == NOBODY or (bot.can_hurt_vehicles and not for_vehicles):
        assess_weapons(bot)
    return None if best == NOBODY else world.tuning.each(Weapon)[best]


def top_up(bot: "Bot") -> None:
    """With nobody in sight, go back to the first weapon, and reload."""
    weapons = usable_weapons(bot)
    if not weapons:
        assess_weapons(bot)
    elif not bot.perception.in_view:
        bot.command.reload = True
        if PRIMARY in weapons and bot.body.slot != PRIMARY:
            bot.command.switch = PRIMARY + 1
