"""`bot.senses`."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sandbox.config.game.danger import Casualties, TacticalRouting
from sandbox.config.game.senses import Vision
from sandbox.config.game.tactics import Fighting
from sandbox.config.game_file.spec import VehicleEntry
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.nav.tactical_routes import LONGEST_M, Hazards
from sandbox.senses.contacts import AIRCRAFT, VEHICLE, Contact
from sandbox.senses.rockets import IncomingRocket
from sandbox.senses.senses import Senses
from sandbox.world.points import point_at_angle
from sandbox.world.things import Actor, Vehicle
from sandbox.world.vision_cone import field_of_view_deg

# With nothing to go by, a threat is taken to be this far ahead.
_AHEAD_M = 10.0


# Routes weigh this many of the nearest enemies, if they were sensed within this time.
_HAZARDS, _FRESH_S = 3, 8.0


class LiveGrenade(NamedTuple):
    """A grenade that a bot has noticed."""

    at: Point
    """Where the bot expects it to burst."""
    radius_m: float
    bursts_at: float


class DeadlyPlace(NamedTuple):
    """A killing ground: a place where comrades keep dying."""

    at: Point
    radius_m: float
    deaths: int


class FallenEnemy(NamedTuple):
    """An enemy that a bot saw fall."""

    handle: int
    at: Point
    """Where it fell."""
    seconds_ago: float


class BotSenses:
    """What one bot has sensed or been told of the enemy, and what it can see."""

    __slots__ = (
        "_actor",
        "_body",
        "_contacts",
        "_danger",
        "_empty_vehicles",
        "_fall",
        "_perception",
        "_senses",
        "_world",
    )

    def __init__(self, actor: Actor, senses: Senses) -> None:
        self._actor, self._body, self._senses, self._world = actor, actor.body, senses, senses.world
        self._perception, self._danger = senses.perceptions[actor.handle], senses.dangers[actor.handle]
        self._contacts, self._empty_vehicles = senses.contacts_of(actor), senses.empty_vehicles_of(actor)
        self._fall: tuple[int, Point, float, int] | None = None

    # Contacts

    @property
    def contacts(self) -> list[Contact]:
        """The enemies that it knows of: those that it has recognised, and those that it has only a clue to."""
        return [contact for contact in self._contacts if contact.known]

    @property
    def empty_vehicles(self) -> list[Contact]:
        """The enemy vehicles that it has recognised, and last saw with nobody in them."""
        return [contact for contact in self._empty_vehicles if contact.known]

    def find(self, handle: int) -> Contact | None:
        """What it knows of the enemy or the empty vehicle with this handle, if anything."""
        return next((c for c in (*self._contacts, *self._empty_vehicles) if c.target == handle and c.known), None)

    @property
    def enemies_in_view(self) -> int:
        """How many recognised enemies it can see."""
        return self._perception.in_view

    @property
    def is_noticing(self) -> bool:
        """Whether something has caught its eye that it has not recognised yet."""
        return self._perception.noticing > 0

    @property
    def most_urgent(self) -> Contact | None:
        """The most pressing recognised enemy in view."""
        slot = self._perception.best
        return None if slot == NOBODY else self._contacts[slot]

    @property
    def best_clue(self) -> Contact | None:
        """The most pressing partial spot that is not yet `examined`."""
        slot = self._perception.clue
        return None if slot == NOBODY or self._contacts[slot].examined else self._contacts[slot]

    @property
    def attacker(self) -> Contact | None:
        """Whose bullet last hit it."""
        slot = self._perception.attacker
        return None if slot == NOBODY else self._contacts[slot]

    @property
    def target(self) -> Contact | None:
        """The enemy that it follows with its eyes. It becomes None when that enemy is seen to fall, or forgotten."""
        slot = self._perception.focus
        return None if slot == NOBODY else self._contacts[slot]

    @target.setter
    def target(self, contact: Contact | None) -> None:
        self._perception.focus = NOBODY if contact is None else self._contacts.index(contact)

    @property
    def fallen_target(self) -> FallenEnemy | None:
        """The last enemy, in this life, that it saw fall while it was aiming at it, whoever fired."""
        if self._fall is None or self._fall[3] != self._body.life:
            return None
        return FallenEnemy(self._fall[0], self._fall[1], self._world.time - self._fall[2])

    def note_fall(self, handle: int, at: Point) -> None:
        self._fall = handle, at, self._world.time, self._body.life

    def urgency(self, contact: Contact) -> float:
        """How pressing an enemy is: by its distance, its kind, whether it is attacking, and any grudge."""
        return self._senses.urgency(self._actor, self._contacts.index(contact))

    def interest_in(self, contact: Contact) -> float:
        """How well its weapons suit an enemy of this kind. It is 0 for one that it would rather avoid."""
        return self._perception.interest[contact.kind]

    def name_of(self, contact: Contact) -> str:
        """Its name in the log, for the reason of a transition."""
        return self._world.movers[contact.target].name

    def chassis_of(self, contact: Contact) -> VehicleEntry | None:
        """The model of a vehicle that it has recognised; None for anything else."""
        mover = self._world.movers[contact.target]
        return mover.chassis if isinstance(mover, Vehicle) and contact.kind in (VEHICLE, AIRCRAFT) else None

    # Sight

    @property
    def fov_deg(self) -> float:
        """The width of its cone now."""
        return field_of_view_deg(self._world.bodies.rows, self._world.tuning.table(Vision), self._actor.handle)

    def can_see(self, point: Point) -> bool:
        """Whether a place is in its cone, in range, and not behind a wall."""
        return self._senses.can_see(self._actor, point)

    def incoming_rockets(self) -> Iterator[IncomingRocket]:
        """The enemy rockets that it sees flying at it."""
        return self._senses.incoming_rockets(self._actor)

    # Danger

    def is_recent(self, time: float) -> bool:
        """Whether something that happened at this time, such as a hit, is within `combat.under_attack_s`."""
        return self._world.time - time < self._actor.tuning[Fighting].under_attack_s

    @property
    def is_threatened(self) -> bool:
        """Whether it sees an enemy, or was recently hurt."""
        return self._perception.in_view > 0 or self.is_recent(self._body.hurt_at)

    @property
    def live_grenade(self) -> LiveGrenade | None:
        """The last grenade that it noticed coming near, until that bursts."""
        danger = self._danger
        if not danger.runs_at <= self._world.time < danger.bursts_at:
            return None
        return LiveGrenade((danger.grenade_x, danger.grenade_y), danger.blast_m, danger.bursts_at)

    @property
    def last_shot_at_me(self) -> float:
        """When a bullet last hit it, or passed close."""
        return self._danger.last_hit_at

    @property
    def unanswered_s(self) -> float:
        """How long it has been under fire without shooting back."""
        return self._world.time - self._danger.first_hit_at if self._danger.hits else 0.0

    @property
    def has_had_enough(self) -> bool:
        """Whether it has taken `under_fire.hits` without shooting back, and has had time to react."""
        return self._danger.ducks_at <= self._world.time + 1e-6

    def forget_unanswered_fire(self) -> None:
        """Count the hits afresh, having acted on them."""
        self._danger.hits, self._danger.ducks_at = 0, math.inf

    @property
    def deadly_place(self) -> DeadlyPlace | None:
        """The killing ground that it is moving toward, within `caution.heed_m`."""
        grounds, row = self._senses.killing_grounds, self._danger.ground
        # Another place can have taken over the row since the bot's last sweep.
        if not 0 <= row < len(grounds) or grounds[row].team != self._body.team:
            return None
        return DeadlyPlace(grounds[row].at, self._world.tuning[Casualties].radius_m, grounds[row].deaths)

    def hazards(self) -> Hazards:
        """The enemies and the killing grounds that a cautious route avoids."""
        costs, since = self._actor.tuning[TacticalRouting], self._world.time - _FRESH_S
        known = sorted((c for c in self.contacts if c.sensed_at > since), key=lambda c: c.distance)[:_HAZARDS]
        enemies = np.array([(c.x, c.y, costs.exposure) for c in known], float).reshape(-1, 3)
        rows, body = self._senses.killing_grounds.array, self._body
        rows = rows[(rows["team"] == body.team) & (np.hypot(rows["x"] - body.x, rows["y"] - body.y) < LONGEST_M)]
        grounds = np.empty((len(rows), 4))
        grounds[:, 0], grounds[:, 1], grounds[:, 3] = rows["x"], rows["y"], rows["deaths"] * costs.deaths
        grounds[:, 2] = self._world.tuning[Casualties].radius_m
        return Hazards(enemies, grounds)

    def is_quiet_for(self, seconds: float) -> bool:
        """Whether it has neither fired, been hurt nor seen an enemy for this long."""
        since = self._world.time - seconds
        fought = self._body.hurt_at > since or self._body.burst_ends_at > max(since, 0)
        return not fought and not any(contact.full or contact.seen_at > since for contact in self.contacts)

    def threat_position(self) -> Point:
        """Whoever just hit it, else the enemy that it sees, else a blast or a fresh clue, else straight ahead."""
        body, attacker = self._body, self.attacker
        if attacker and self.is_recent(attacker.hit_me_at):
            return attacker.at
        if enemy := self.target or self.most_urgent:
            return enemy.at
        if body.hurt_by_blast and self.is_recent(body.hurt_at):
            return body.hurt_from_x, body.hurt_from_y
        if (clue := max(self.contacts, key=lambda c: c.sensed_at, default=None)) and self.is_recent(clue.sensed_at):
            return clue.at
        return point_at_angle(self._actor.at, body.facing, _AHEAD_M)

    # Alertness

    def set_alertness(self, keenness: float, extra_fov_deg: float) -> None:
        """For the rest of this life, scale its hearing and its speed of recognition, and widen its cone."""
        self._perception.keenness, self._body.extra_fov_deg = keenness, extra_fov_deg

    def set_nemesis(self, enemy: Actor | None, weight: float) -> None:
        """For the rest of this life, count one enemy as `weight` times as pressing once it is recognised."""
        self._perception.nemesis, self._perception.spite = (enemy.handle, weight - 1) if enemy else (NOBODY, 0)
