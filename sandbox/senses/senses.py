"""The senses of all bots in a fight."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.danger import Casualties, Caution, GrenadeSense, TouchSense, UnderFire
from sandbox.config.game.senses import Hearing, Memory, Reaction, Recognition, Vision
from sandbox.config.game.soldiers import Grenade, Rules
from sandbox.config.game.tactics import Fighting
from sandbox.config.game.weapons import Weapon
from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.events.common import Spot
from sandbox.core.jit import entry_kernel
from sandbox.core.rng import stream_seed
from sandbox.core.tables import Rows, Table
from sandbox.senses.casualties import MAX_KILLING_GROUNDS, KillingGround, note_deaths
from sandbox.senses.contacts import (
    CAUSES,
    CONTACTS_EACH,
    REPORT,
    Contact,
    Perception,
    SpotNotice,
    clear_contact,
    take_clue,
)
from sandbox.senses.danger import Danger, feel_touches, sense_danger
from sandbox.senses.empty_vehicles import EMPTY_VEHICLES_EACH, perceive_empty_vehicles
from sandbox.senses.reaction import notice
from sandbox.senses.rockets import IncomingRocket, list_rockets, next_incoming
from sandbox.senses.update import perceive, urgency
from sandbox.world.bodies import Body
from sandbox.world.bullets import Bullet
from sandbox.world.points import lerp_point
from sandbox.world.things import Actor, Mover
from sandbox.world.vision_cone import can_see_point
from sandbox.world.walls import Walls
from sandbox.world.world import World

_MAX_ROCKETS = 1024
_TOUCHING_M = 1.0
_DANGER_STREAM = 0x5DEECE66D


@entry_kernel
def _tell(
    perceptions: Rows[Perception], contacts: Rows[Contact], bodies: Rows[Body], listener: int, target: int,
    x: float, y: float, cause: int, now: float, refresh_s: float, reactions: Rows[Reaction],
) -> tuple[int, bool]:  # fmt: skip
    memory, life = contacts[listener * CONTACTS_EACH : (listener + 1) * CONTACTS_EACH], bodies[target].life
    slot, news = take_clue(perceptions[listener], memory, bodies[listener], target, life, x, y, cause, now, refresh_s)
    if news:
        notice(perceptions[listener], now, now, reactions[bodies[listener].profile])
    return slot, news


@entry_kernel
def _clear_contacts(contacts: Rows[Contact], handle: int, each: int) -> None:
    for row in range(handle * each, (handle + 1) * each):
        clear_contact(contacts[row])


@entry_kernel
def _urgency(
    perceptions: Rows[Perception], contacts: Rows[Contact], fightings: Rows[Fighting],
    handle: int, slot: int, profile: int, now: float,
) -> float:  # fmt: skip
    return urgency(perceptions[handle], contacts[handle * CONTACTS_EACH + slot], now, fightings[profile])


@entry_kernel
def _next_incoming(
    after: int, handle: int, bodies: Rows[Body], visions: Rows[Vision], bullets: Rows[Bullet],
    rockets: NDArray[np.int64], walls: Walls,
) -> int:  # fmt: skip
    return next_incoming(after, bodies[handle], visions[bodies[handle].profile], bullets, rockets, walls)


class Senses:
    """Keeps every bot's contacts up to date, and answers what one of them can see."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.perceptions = Table(Perception, MAX_BODIES)
        self.contacts = Table(Contact, MAX_BODIES * CONTACTS_EACH)
        self.empty_vehicles = Table(Contact, MAX_BODIES * EMPTY_VEHICLES_EACH)
        self.dangers, self.killing_grounds = Table(Danger, MAX_BODIES), Table(KillingGround, MAX_KILLING_GROUNDS)
        self._notices = Table(SpotNotice, MAX_BODIES * CONTACTS_EACH)
        self._occluders, self._scratch = np.zeros((24, 4)), np.zeros(MAX_BODIES, np.int64)
        self._rocket_rows, self._rocket_count = np.zeros(_MAX_ROCKETS, np.int64), 0

    @property
    def rockets(self) -> NDArray[np.int64]:
        """The rows of `world.bullets` that are rockets in flight."""
        return self._rocket_rows[: self._rocket_count]

    def contacts_of(self, actor: Actor) -> list[Contact]:
        """All of a bot's rows for enemies, used or not."""
        return [self.contacts[actor.handle * CONTACTS_EACH + slot] for slot in range(CONTACTS_EACH)]

    def empty_vehicles_of(self, actor: Actor) -> list[Contact]:
        """All of a bot's rows for empty vehicles, used or not."""
        return [self.empty_vehicles[actor.handle * EMPTY_VEHICLES_EACH + slot] for slot in range(EMPTY_VEHICLES_EACH)]

    def reset(self, actor: Actor) -> None:
        """Start a bot's senses afresh, knowing nothing."""
        bots = max(len(self.perceptions), actor.handle + 1)
        self.perceptions.resize(bots)
        self.perceptions.clear_row(actor.handle)
        perception = self.perceptions[actor.handle]
        perception.active, perception.keenness, actor.body.extra_fov_deg = True, 1, 0
        perception.rng = stream_seed(self.world.seed, "eye", actor.name, actor.body.life)
        perception.focus = perception.best = perception.clue = perception.attacker = NOBODY
        perception.last_wound_at = perception.blast_at = perception.fall_at = -1e9
        for table, each in ((self.contacts, CONTACTS_EACH), (self.empty_vehicles, EMPTY_VEHICLES_EACH)):
            table.resize(bots * each)
            _clear_contacts(table.rows, actor.handle, each)
        self.dangers.resize(bots)
        self.dangers.clear_row(actor.handle)
        danger, body = self.dangers[actor.handle], actor.body
        danger.rng, danger.ground, danger.ducks_at = perception.rng ^ _DANGER_STREAM, NOBODY, math.inf
        danger.shots, danger.near_misses, danger.weighed_throw_at = body.shots, body.near_misses, -1.0

    def can_see(self, actor: Actor, at: Point, reach_m: float = math.inf, short_m: float = 0.0) -> bool:
        """Whether a place is in a soldier's view. The line stops `short_m` early, for a thing that is itself a wall."""
        world, distance = self.world, math.dist(actor.at, at)
        if distance > min(reach_m, actor.tuning[Vision].range_m):
            return False
        if distance < _TOUCHING_M:
            return True
        end = lerp_point(actor.at, at, max(1 - short_m / distance, 0.01))
        return can_see_point(world.bodies.rows, world.tuning.table(Vision), world.walls, actor.handle, *end)

    def urgency(self, actor: Actor, slot: int) -> float:
        """How pressing the contact in one of a bot's slots is."""
        tables = self.perceptions.rows, self.contacts.rows, self.world.tuning.table(Fighting)
        return _urgency(*tables, actor.handle, slot, actor.body.profile, self.world.time)

    def incoming_rockets(self, actor: Actor) -> Iterator[IncomingRocket]:
        world, row = self.world, NOBODY
        tables = world.bodies.rows, world.tuning.table(Vision), world.bullets.rows, self.rockets, world.walls
        while (row := _next_incoming(row, actor.handle, *tables)) != NOBODY:
            rocket = world.bullets[row]
            flight_s = rocket.flown / world.tuning.each(Weapon)[rocket.weapon].speed_m_s
            yield IncomingRocket((rocket.x, rocket.y), (rocket.ux, rocket.uy), flight_s)

    def tell(
        self, listener: Actor, teller: Mover | None, target: int, at: Point, cause: int = REPORT
    ) -> Contact | None:
        """Give a bot a partial spot of the body `target` at second hand. None if its memory has no room."""
        world = self.world
        slot, news = _tell(
            self.perceptions.rows, self.contacts.rows, world.bodies.rows, listener.handle, target,
            *at, cause, world.time, listener.tuning[Memory].refresh_s, world.tuning.table(Reaction),
        )  # fmt: skip
        if slot == NOBODY:
            return None
        contact = self.contacts[listener.handle * CONTACTS_EACH + slot]
        if news:
            contact.teller = teller.handle if teller else NOBODY
            name = teller.name if teller else None
            world.emit(
                Spot(world.movers[target].name, "partial", CAUSES[cause], contact.distance, None, name), listener
            )
        return contact

    def step(self) -> None:
        world, table = self.world, self.world.tuning.table
        bodies, perceptions, notices = world.bodies.rows, self.perceptions.rows, self._notices.all_rows
        rules, visions, recognitions, memories = table(Rules), table(Vision), table(Recognition), table(Memory)
        count = perceive(
            world.tick, bodies, perceptions, self.contacts.rows, notices, world.sight_grid, world.walls,
            world.noises.rows, rules, visions, recognitions, table(Hearing), memories, table(Fighting),
            table(Reaction), self._occluders,
        )  # fmt: skip
        self._emit_spots(count, None)
        count = perceive_empty_vehicles(
            world.tick, bodies, perceptions, self.empty_vehicles.rows, notices, world.spatial_grid, world.walls,
            rules, visions, recognitions, memories, self._scratch,
        )  # fmt: skip
        self._emit_spots(count, True)
        self._sense_danger()
        self._rocket_count = list_rockets(world.bullets.rows, table(Weapon), self._rocket_rows)

    def _sense_danger(self) -> None:
        world, table, grounds = self.world, self.world.tuning.table, self.killing_grounds
        bodies, perceptions, casualties = world.bodies.rows, self.perceptions.rows, table(Casualties)
        grounds.resize(
            note_deaths(world.tick, world.time, grounds.all_rows, len(grounds), world.noises.rows, casualties)
        )
        sense_danger(
            world.tick, bodies, perceptions, self.dangers.rows, world.grenades.rows, grounds.rows, world.walls,
            table(Rules), table(Grenade), casualties, table(Vision), table(Fighting), table(GrenadeSense),
            table(UnderFire), table(Caution),
        )  # fmt: skip
        count = feel_touches(
            world.tick, bodies, perceptions, self.contacts.rows, self._notices.all_rows, world.spatial_grid,
            table(TouchSense), table(Memory), table(Reaction),
        )  # fmt: skip
        self._emit_spots(count, None)

    def _emit_spots(self, count: int, empty: bool | None) -> None:
        """A spot is by far the most common event, so it is built whole, without `World.emit`."""
        if not count:
            return
        movers, now, events = self.world.movers, self.world.time, self.world.events
        self._notices.resize(count)
        for observer, target, full, cause, distance, took, x, y in self._notices.array.tolist():
            by = movers[observer]
            spot = Spot(
                movers[target].name, "full" if full else "partial", CAUSES[cause], distance,
                took if full else None, None, empty, t=now, actor=by.name, team=by.team, x=x, y=y,
            )  # fmt: skip
            events.append(spot)
