"""What each calling carries: a weapon to shoot with and, but for a Mage, a blade."""

from sandbox.config.game.soldiers import Loadout
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY
from sandbox.config.tuning.tuning import Tuning
from sandbox.modes.light.tunables import LightRules
from sandbox.world.bodies import PRIMARY, SECONDARY, THIRD
from sandbox.world.loadouts import give_weapon
from sandbox.world.things import Actor

BLADE_SLOT = SECONDARY


def equip(actor: Actor, calling: str, tuning: Tuning) -> None:
    body = actor.body
    body.grenades = 0
    for slot in (SECONDARY, THIRD):
        body.weapons[slot], body.loaded[slot], body.spare[slot] = NOBODY, 0, 0
    if tuning[LightRules].calling_weapons:
        give_weapon(actor, PRIMARY, tuning.game.weapon_for(actor.team, calling), tuning)
    if calling != "mage":
        give_weapon(actor, BLADE_SLOT, tuning.game.weapon_for(actor.team, "melee"), tuning)


def has_blade(actor: Actor) -> bool:
    return actor.body.weapons[BLADE_SLOT] == actor.game.index("weapons", actor.game.weapon_for(actor.team, "melee"))


def _full_load(actor: Actor, tuning: Tuning) -> int:
    weapon = tuning.each(Weapon)[actor.body.weapons[PRIMARY]]
    return weapon.magazine + round(weapon.magazine * weapon.magazines * actor.tuning[Loadout].ammunition)


def shots_left(actor: Actor) -> int:
    return actor.body.loaded[PRIMARY] + actor.body.spare[PRIMARY]


def ammo_share(actor: Actor, tuning: Tuning) -> float:
    return 1.0 if actor.body.weapons[PRIMARY] == NOBODY else shots_left(actor) / _full_load(actor, tuning)


def refill(actor: Actor, tuning: Tuning) -> None:
    actor.body.spare[PRIMARY] = _full_load(actor, tuning) - actor.body.loaded[PRIMARY]
