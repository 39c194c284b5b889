"""One guard: its type, its alert level, and what it means to look into."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sandbox.bots.authoring import Bot
from sandbox.comms.units import Squad
from sandbox.config.game.weapons import EMPIRE_ARMS
from sandbox.config.names import NOBODY, TEAMS
from sandbox.config.spec import Point
from sandbox.modes.garrison.events import Alert
from sandbox.modes.garrison.spec import GuardSpec
from sandbox.modes.garrison.tunables import CALM, LEVELS, THREAT, Guarding, Level, Stealth
from sandbox.world.bodies import PRIMARY, SECONDARY, THIRD
from sandbox.world.loadouts import give_weapon, limit_ammunition

if TYPE_CHECKING:
    from sandbox.modes.garrison.mode import Garrison

_ARMS = {"non_combat": None, "sentry": "pistol", "sniper": "sniper"}
_WHISTLERS = ("non_combat", "sentry", "elite")
# A disturbance that never stops counts again after this many gaps.
_UNBROKEN_GAPS = 2.5


@dataclass(eq=False)
class Lead:
    """Something to look into. `task` is look, search, intercept, wait or move_on."""

    task: str
    place: Point
    why: str
    level: int
    caller: "Guard | None" = None
    """Who asked for backup; the guard itself, if it did."""


class Guard:
    def __init__(self, mode: "Garrison", bot: Bot, kind: str, squad: Squad, spec: GuardSpec) -> None:
        self.mode, self.bot, self.actor, self.kind, self.squad, self.spec = mode, bot, bot.actor, kind, squad, spec
        self.name, self.fixed, self.solo = bot.actor.name, kind in ("sentry", "sniper"), squad.name is None
        self.begin_life()

    def begin_life(self) -> None:
        self.post, self.facing = self.actor.at, self.actor.body.facing
        self.level, self.stirred_at = CALM, -math.inf
        self.lead: Lead | None = None
        self.danger: Point | None = None
        """Where it last knew an enemy to be."""
        self.foe, self.met_at = NOBODY, -math.inf
        """Whom it last saw or was hit by, and when."""
        self.trapped_at = -math.inf
        self.startled_at = -math.inf
        """When the present sighting began."""
        self.has_decided = False
        """It has chosen how to meet this encounter."""
        self.losses_answered, self.stays_until = 0, 0.0
        self.known: dict[int, bool] = {}
        """The traces that it has found or been told of."""
        self.called_at: dict[str, float] = {}
        self.studied: dict[int, tuple[float, Point]] = {}
        """Recognition so far and the place, by the handle of each enemy that it is making out."""
        usual = ["whistle"] if self.kind in _WHISTLERS else []
        self.carries: list[str] = list(usual if self.spec.carries is None else self.spec.carries)
        self._disturbances, self._disturbed_at, self._counted_at = 0, -math.inf, -math.inf
        self._take_arms()
        self.bot.weapons.assess()
        self.bot.avoid_locked_doors(math.inf)
        self.attune()

    def _take_arms(self) -> None:
        body = self.actor.body
        if self.kind not in ("tactical", "elite"):
            body.grenades = 0
        if self.kind in _ARMS:
            for slot in (PRIMARY, SECONDARY, THIRD):
                body.weapons[slot], body.loaded[slot], body.spare[slot] = NOBODY, 0, 0
            if arm := _ARMS[self.kind]:
                give_weapon(self.actor, PRIMARY, EMPIRE_ARMS[arm][TEAMS.index(self.actor.team)], self.mode.tuning)
            placed = self.mode.roster.members[self.name].spec
            if placed and placed.ammunition is not None and body.life == 1:
                limit_ammunition(self.actor, placed.ammunition)

    @property
    def rules(self) -> Guarding:
        return self.actor.tuning[Guarding]

    @property
    def manner(self) -> Level:
        return self.mode.tuning.each(Level)[self.level]

    @property
    def wounded(self) -> bool:
        return self.actor.body.health < self.rules.wounded * self.actor.body.full_health

    def attune(self) -> None:
        keenness = self.manner.keenness * (self.rules.sniper_keenness if self.kind == "sniper" else 1)
        self.bot.senses.set_alertness(keenness, self.manner.extra_fov_deg)
        self.bot.holds_position |= self.fixed

    def rouse(self, level: int, why: str) -> bool:
        """Raise it to at least this level, or keep it there longer. True if it rose."""
        if level < self.level:
            return False
        now, body = self.mode.world.time, self.actor.body
        self.stirred_at = now
        if level == self.level:
            return False
        if level >= THREAT:
            body.ready_at = max(body.ready_at, now + self.manner.ready_s)
        self._become(level, why)
        return True

    def cool_off(self) -> None:
        now, wait_s = self.mode.world.time, self.manner.cool_s
        if self.level > CALM and now - self.stirred_at >= wait_s:
            self.stirred_at, self.has_decided, self._disturbances = now, False, 0
            self._become(self.level - 1, f"nothing new for {wait_s:g} s")
            if self.level < THREAT:
                self.danger, self.foe = None, NOBODY

    def _become(self, level: int, why: str) -> None:
        self.level = level
        self.attune()
        self.bot.wake()
        self.mode.world.emit(Alert(LEVELS[level], why), self.actor)

    def has_had_enough(self) -> bool:
        """Count a small disturbance. True once they add up to a threat."""
        now, rules = self.mode.world.time, self.mode.tuning[Stealth]
        gap = rules.repeat_gap_s
        if now - self._disturbed_at >= gap or now - self._counted_at >= gap * _UNBROKEN_GAPS:
            self._disturbances, self._counted_at = self._disturbances + 1, now
        self._disturbed_at = now
        return self._disturbances >= rules.repeats

    def take_up(self, lead: Lead) -> None:
        """A lead gives way to one that is as grave, but a search never to a mere look."""
        held = self.lead
        if held is None or (lead.level >= held.level and (lead.task != "look" or held.task == "look")):
            self.lead = lead
            self.bot.wake()


class Badge:
    """A bot's notes: the way from a state to its guard."""

    guard: Guard


def guard_of(bot: Bot) -> Guard:
    return bot.blackboard(Badge).guard
