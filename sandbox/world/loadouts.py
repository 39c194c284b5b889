"""Gives a soldier its armour, weapons and ammunition."""

from sandbox.config.game.soldiers import Armour, Loadout
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY
from sandbox.config.tuning.tuning import Tuning
from sandbox.world.bodies import PRIMARY, SECONDARY, SLOTS, THIRD
from sandbox.world.things import Actor


def equip(actor: Actor, tuning: Tuning) -> None:
    """Give the actor its class's armour, weapons and ammunition, all fresh. Health is left as it is."""
    body, game, who = actor.body, tuning.game, (actor.team, actor.class_name, actor.name)
    actor.tuning, body.profile = tuning.profile(*who), tuning.row_of(*who)
    actor.allies, body.allies = game.allies[actor.team], game.ally_bits(actor.team)
    loadout = actor.tuning[Loadout]
    body.full_health, body.health = loadout.health, min(body.health, loadout.health)
    body.armour_kind, body.heavy = game.index("armour", loadout.armour), game.armour[loadout.armour].powered
    body.throwable = game.index("throwables", loadout.throwable)
    body.armour = body.full_armour = tuning.each(Armour)[body.armour_kind].points
    body.grenades, body.slot, body.reloading = loadout.grenades, PRIMARY, False
    for slot in range(SLOTS):
        body.weapons[slot], body.loaded[slot], body.spare[slot] = NOBODY, 0, 0
    for slot, arm in ((PRIMARY, loadout.primary), (SECONDARY, loadout.secondary), (THIRD, loadout.third)):
        if arm != "none":
            give_weapon(actor, slot, game.weapon_for(actor.team, arm, actor.suit), tuning)


def give_weapon(actor: Actor, slot: int, name: str, tuning: Tuning) -> None:
    body, index = actor.body, tuning.game.index("weapons", name)
    weapon = tuning.each(Weapon)[index]
    body.weapons[slot], body.loaded[slot] = index, weapon.magazine
    body.spare[slot] = round(weapon.magazine * weapon.magazines * actor.tuning[Loadout].ammunition)


def limit_ammunition(actor: Actor, shots: int) -> None:
    """Leave the soldier this many rounds for each weapon. With none, it loses its grenades too."""
    body = actor.body
    for slot in (PRIMARY, SECONDARY, THIRD):
        if body.weapons[slot] != NOBODY:
            body.loaded[slot] = min(body.loaded[slot], shots)
            body.spare[slot] = shots - body.loaded[slot]
    if shots == 0:
        body.grenades = 0
