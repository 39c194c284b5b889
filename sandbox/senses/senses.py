"""The senses of all bots in a fight."""

import numpy as np

from sandbox.config.game.senses import Hearing, Memory, Recognition, Vision
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.tactics import Fighting
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.events.common import Spot
from sandbox.core.jit import entry_kernel
from sandbox.core.rng import stream_seed
from sandbox.core.tables import Rows, Table
from sandbox.senses.contacts import CAUSES, CONTACTS_EACH, REPORT, Contact, Notice, Perception, forget, take_clue
from sandbox.senses.perception import perceive
from sandbox.world.bodies import MAX_BODIES, Body
from sandbox.world.things import Actor, Mover
from sandbox.world.world import World


@entry_kernel
def _tell(
    perceptions: Rows[Perception], contacts: Rows[Contact], bodies: Rows[Body], listener: int, target: int,
    x: float, y: float, cause: int, now: float, refresh_s: float,
) -> tuple[int, bool]:  # fmt: skip
    mine = contacts[listener * CONTACTS_EACH : (listener + 1) * CONTACTS_EACH]
    return take_clue(
        perceptions[listener], mine, bodies[listener], target, bodies[target].life, x, y, cause, now, refresh_s
    )


@entry_kernel
def _forget_all(perceptions: Rows[Perception], contacts: Rows[Contact], index: int) -> None:
    for place in range(CONTACTS_EACH):
        forget(perceptions[index], contacts[index * CONTACTS_EACH : (index + 1) * CONTACTS_EACH], place)


class Senses:
    def __init__(self, world: World) -> None:
        self.world = world
        self.perceptions = Table(Perception, MAX_BODIES)
        self.contacts = Table(Contact, MAX_BODIES * CONTACTS_EACH)
        self._notices = Table(Notice, MAX_BODIES * CONTACTS_EACH)
        self._screens = np.zeros((24, 4))

    def contacts_of(self, actor: Actor) -> list[Contact]:
        return [self.contacts[actor.handle * CONTACTS_EACH + place] for place in range(CONTACTS_EACH)]

    def reset(self, actor: Actor) -> None:
        """Start a bot's senses afresh, knowing nothing."""
        rows = max(len(self.perceptions), actor.handle + 1)
        self.perceptions.resize(rows)
        self.contacts.resize(rows * CONTACTS_EACH)
        self.perceptions.clear_row(actor.handle)
        perception = self.perceptions[actor.handle]
        perception.active, perception.keenness, perception.rng = (
            True,
            1,
            stream_seed(self.world.seed, "eye", actor.name, actor.body.life),
        )
        perception.focus = perception.best = perception.clue = perception.attacker = NOBODY
        perception.felt_at = perception.blast_at = perception.fall_at = -1e9
        _forget_all(self.perceptions.rows, self.contacts.rows, actor.handle)

    def tell(
        self, listener: Actor, teller: Mover | None, target: int, at: Point, cause: int = REPORT
    ) -> Contact | None:
        """Give a bot a partial spot of the body `target` at second hand. None if it has too much on its mind."""
        world, first = self.world, listener.handle * CONTACTS_EACH
        place, news = _tell(
            self.perceptions.rows, self.contacts.rows, world.bodies.rows, listener.handle, target,
            *at, cause, world.time, listener.tuning[Memory].refresh_s,
        )  # fmt: skip
        if place == NOBODY:
            return None
        contact = self.contacts[first + place]
        if news:
            contact.teller = teller.handle if teller else NOBODY
            name = teller.name if teller else None
            world.emit(
                Spot(world.movers[target].name, "partial", CAUSES[cause], contact.distance, None, name), listener
            )
        return contact

    def step(self) -> None:
        world, table = self.world, self.world.tuning.table
        count = perceive(
            world.tick, world.bodies.rows, self.perceptions.rows, self.contacts.rows, self._notices.space,
            world.sight_grid, world.walls, world.noises.rows, table(Rules),
            table(Vision), table(Recognition), table(Hearing), table(Memory), table(Fighting), self._screens,
        )  # fmt: skip
        if count:
            # By far the most common event, so it is made whole, without `emit`.
            movers, now, events = world.movers, world.time, world.events
            self._notices.resize(count)
            for observer, target, full, cause, distance, took, x, y in self._notices.array.tolist():
                by = movers[observer]
                spot = Spot(
                    movers[target].name, "full" if full else "partial", CAUSES[cause], distance,
                    took if full else None, t=now, actor=by.name, team=by.team, x=x, y=y,
                )  # fmt: skip
                events.append(spot)
