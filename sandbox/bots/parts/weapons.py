"""`bot.weapons`."""

import numpy as np

from sandbox.bots.services import BotServices
from sandbox.config.game.soldiers import Grenade
from sandbox.config.game.tactics import Fighting
from sandbox.config.game.weapons import ROLES, Weapon
from sandbox.config.names import NOBODY
from sandbox.core.events.reactions import Draw
from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Rows
from sandbox.senses.contacts import AIRCRAFT, HEAVY, TROOP, VEHICLE, Contact
from sandbox.world.bodies import MOUNTED, PRIMARY, SECONDARY, SLOTS, THIRD, Body
from sandbox.world.things import Actor

# How well a weapon of each role suits each kind of contact; a missing kind is unsuited.
_SUITS = {
    "infantry": {TROOP: 1.0, HEAVY: 0.8},
    "vehicle": {TROOP: 0.3, HEAVY: 2.5, VEHICLE: 4.0, AIRCRAFT: 0.5},
    "aircraft": {TROOP: 0.3, HEAVY: 0.3, AIRCRAFT: 8.0},
}
_SUITED = np.array([[_SUITS[role].get(kind, 0.1) for kind in (TROOP, HEAVY, VEHICLE, AIRCRAFT)] for role in ROLES])
_FOR_INFANTRY, _FOR_VEHICLES = ROLES.index("infantry"), ROLES.index("vehicle")


@entry_kernel
def _best_slot(
    bodies: Rows[Body], weapons: Rows[Weapon], fightings: Rows[Fighting], handle: int, kind: int, distance: float
) -> tuple[int, bool]:
    """The best slot against such a target, or NOBODY; and whether any usable weapon is meant for vehicles."""
    body, best, most, for_vehicles = bodies[handle], NOBODY, 0.0, False
    for slot in range(SLOTS):
        seated = body.riding != NOBODY
        at_hand = slot == MOUNTED if seated else slot <= THIRD and body.loaded[slot] + body.spare[slot] > 0
        if at_hand and body.weapons[slot] != NOBODY:
            weapon = weapons[body.weapons[slot]]
            role = int(weapon.role)
            strength = weapon.damage * weapon.pellets / weapon.refire_s if role == _FOR_INFANTRY else 150
            worth = _SUITED[role, kind] * strength * min(weapon.best_m / (distance + 1), 1)
            rules = fightings[body.profile]
            if weapon.best_m >= rules.long_weapon_m and distance < weapon.best_m * rules.least_range:
                worth *= (distance / (weapon.best_m * rules.least_range)) ** 2
            worth *= 1.5 if slot == body.slot else 1
            for_vehicles |= role == _FOR_VEHICLES
            if worth >= most:
                best, most = slot, worth
    return best, for_vehicles


class BotWeapons:
    """One bot's weapons: which it has, which suits a target, and drawing, reloading and throwing."""

    __slots__ = (
        "_actor", "_body", "_command", "_locomotion", "_perception", "_world", "can_hurt_vehicles", "chosen", "is_empty"
    )  # fmt: skip

    def __init__(self, actor: Actor, services: BotServices) -> None:
        self._actor, self._body, self._command, self._world = actor, actor.body, actor.command, services.world
        self._perception = services.senses.perceptions[actor.handle]
        self._locomotion = services.motor.locomotions[actor.handle]
        self.chosen: Weapon | None = None
        """The weapon that it last chose to draw, which may not be in its hands yet."""
        self.is_empty = False
        """Whether it has no shot left in any weapon."""
        self.can_hurt_vehicles = False

    def usable(self) -> dict[int, Weapon]:
        """By slot, the weapons within reach that have a shot left."""
        body, weapons = self._body, self._world.tuning.each(Weapon)
        held, loaded, spare = body.weapons[:], body.loaded[:], body.spare[:]
        slots = (
            (MOUNTED,) if body.riding != NOBODY else (s for s in (PRIMARY, SECONDARY, THIRD) if loaded[s] + spare[s])
        )
        return {slot: weapons[held[slot]] for slot in slots if held[slot] != NOBODY}

    @property
    def in_hand(self) -> Weapon | None:
        """The weapon that it is holding; None while it holds a tool."""
        held = self._body.weapons[self._body.slot]
        return None if held == NOBODY else self._world.tuning.each(Weapon)[held]

    @property
    def throwable(self) -> Grenade:
        """The kind of grenade that it carries."""
        return self._world.tuning.each(Grenade)[self._body.throwable]

    @property
    def least_range(self) -> float:
        """An enemy nearer than this is too near for its chosen weapon."""
        weapon, rules = self.chosen, self._actor.tuning[Fighting]
        return weapon.best_m * rules.least_range if weapon and weapon.best_m >= rules.long_weapon_m else 0.0

    def could_hit(self, enemy: Contact) -> bool:
        """Whether it has any weapon that is worth firing at this enemy from here."""
        return self._perception.interest[enemy.kind] > 0 and any(
            self._reaches(w, enemy) for w in self.usable().values()
        )

    def keep_for(self, target: Contact) -> bool:
        """Choose the weapon in its hands, if that is loaded and will do for a first shot at this soldier."""
        weapon, body = self.in_hand, self._body
        suits = weapon is not None and weapon.role == "infantry" and target.kind == TROOP and body.loaded[body.slot] > 0
        if weapon is None or not suits or not self._reaches(weapon, target):
            return False
        self.chosen = weapon
        return True

    def _reaches(self, weapon: Weapon, enemy: Contact) -> bool:
        return enemy.distance < min(weapon.best_m * self._actor.tuning[Fighting].fire_range, weapon.range_m)

    @property
    def needs_reload(self) -> bool:
        """Whether the weapon in its hands is empty, and not being reloaded."""
        body = self._body
        return body.loaded[body.slot] == 0 and not body.reloading

    def draw(self, slot: int) -> bool:
        """Switch to the weapon in this slot. True once it is in its hands."""
        self.chosen = self._world.tuning.each(Weapon)[self._body.weapons[slot]]
        if self._body.slot == slot:
            return True
        self._command.switch = slot + 1
        return False

    def draw_best(self, target: Contact) -> None:
        """Switch to the weapon that best suits the target and its range. If all are empty, `chosen` becomes None."""
        tables = self._world.bodies.rows, self._world.tuning.table(Weapon), self._world.tuning.table(Fighting)
        slot, for_vehicles = _best_slot(*tables, self._actor.handle, target.kind, target.distance)
        if slot == NOBODY or (self.can_hurt_vehicles and not for_vehicles):
            self.assess()
        if slot == NOBODY:
            self.chosen = None
        elif not self.draw(slot):
            name = self._world.game.names["weapons"][self._body.weapons[slot]]
            self._world.emit(Draw(name, f"draws its {name} for an enemy at {target.distance:.0f} m"), self._actor)

    @property
    def grenades(self) -> int:
        """How many it has left."""
        return self._body.grenades

    def reload(self) -> None:
        """Reload the weapon in its hands."""
        self._command.reload = True

    def throw_grenade(self) -> None:
        """Throw one at the place that it is looking at."""
        self._command.throw = True

    def top_up(self) -> None:
        """If no enemy is in sight, reload, and go back to the first weapon unless it holds a long gun for infantry."""
        usable = self.usable()
        if not usable:
            self.assess()
        elif not self._perception.in_view:
            self.reload()
            held = usable.get(self._body.slot) if self._body.slot != SECONDARY else None
            if PRIMARY in usable and not (held and held.role == "infantry" and held.best_m > usable[PRIMARY].best_m):
                self.draw(PRIMARY)

    def assess(self) -> None:
        """Work out again which kinds of enemy its weapons suit. Call it after changing what the bot carries."""
        roles = [weapon.role for weapon in self.usable().values()]
        interest, unsuited = self._perception.interest, self._actor.tuning[Fighting].unsuited_weight
        self.is_empty, self.can_hurt_vehicles = not roles, "vehicle" in roles
        for kind in (TROOP, HEAVY, VEHICLE, AIRCRAFT):
            interest[kind] = max((_SUITS[role].get(kind, unsuited) for role in roles), default=unsuited)
        if not (self.can_hurt_vehicles or self._actor.vehicle or self._locomotion.rooted):
            # It keeps out of a vehicle's way instead.
            interest[VEHICLE] = 0
