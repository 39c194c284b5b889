"""Each soldier's level, party, duel and decisions."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from sandbox.bots.orders import Order
from sandbox.modes.open_world.spec import Engaging, OpenWorldRules
from sandbox.world.things import Actor
from sandbox.world.world import World


class Verdict(NamedTuple):
    """Whether to fight an enemy, and the reason."""

    fight: bool
    why: str


@dataclass
class Decision:
    """What one bot has decided about one enemy."""

    made_at: float
    roll: float
    """Rolled once; it fights if this is under the odds. A tuned table thus acts at once, with no new roll."""
    verdict: Verdict | None = None
    """The last one logged."""


@dataclass(eq=False)
class Character:
    """What the open world adds to a soldier."""

    level: int | None = None
    """None for a bot of `teams`, whose level comes from `level_share`."""
    level_share: float = 0.0
    """Where in `open_world.levels` it falls, from 0 to 1."""
    master: Actor | None = None
    own_order: Order | None = None
    """What it was doing before it joined a party."""
    flagged: bool = False
    rival: Actor | None = None
    """In a duel."""
    duel_began_at: float = 0.0
    truce: tuple[Actor | None, float] = (None, 0.0)
    """Its last rival, and until when that one's shots still in the air are forgiven."""
    decisions: dict[Actor, Decision] = field(default_factory=dict)
    attacked_at: dict[Actor, float] = field(default_factory=dict)
    """By attacker, in this life."""


class Characters:
    """Every soldier's `Character`, made on first use."""

    def __init__(self, world: World, rng: Random) -> None:
        self._world, self._rng = world, rng
        self._by_handle: dict[int, tuple[Actor, Character]] = {}
        """One who has left for good is forgotten when its handle is used again."""

    def of(self, actor: Actor) -> Character:
        kept = self._by_handle.get(actor.handle)
        if kept is None or kept[0] is not actor:
            kept = self._by_handle[actor.handle] = actor, Character(level_share=self._rng.random())
        return kept[1]

    def level(self, actor: Actor) -> int:
        character, (least, most) = self.of(actor), self._world.tuning[OpenWorldRules].levels
        return int(least + character.level_share * (most - least + 1)) if character.level is None else character.level

    def decision(self, actor: Actor, enemy: Actor) -> Decision | None:
        """What it has decided about this enemy, for as long as that holds (`engage.hold_s`)."""
        decision = self.of(actor).decisions.get(enemy)
        return decision if decision and self._world.time < decision.made_at + actor.tuning[Engaging].hold_s else None

    def forget_attacks(self, dead: Actor) -> None:
        """A death ends a quarrel, so that neither side attacks in self-defence after the respawn."""
        self.of(dead).attacked_at.clear()
        for _, character in self._by_handle.values():
            character.attacked_at.pop(dead, None)
