"""One guard: its type, its alert level, and what it means to look into."""

import math
from dataclasses import dataclass

from sandbox.bots.authoring import Bot
from sandbox.comms.units import Squad
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.modes.garrison.commands import GuardCommand
from sandbox.modes.garrison.events import Alert
from sandbox.modes.garrison.spec import GuardSpec
from sandbox.modes.garrison.tunables import CALM, LEVELS, THREAT, AlertLevel, Guarding, Signalling, Stealth
from sandbox.world.bodies import PRIMARY, SECONDARY, THIRD
from sandbox.world.loadouts import give_weapon, limit_ammunition
from sandbox.world.world import World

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
    """What the garrison adds to a bot. `kind` is its `npc` type, and `ammo` the scenario's limit, if any."""

    def __init__(self, world: World, bot: Bot, kind: str, squad: Squad, spec: GuardSpec, ammo: int | None) -> None:
        self._world, self._ammunition = world, ammo
        self.bot, self.actor, self.kind, self.squad, self.spec = bot, bot.actor, kind, squad, spec
        self.name, self.stationary, self.solo = bot.actor.name, kind in ("sentry", "sniper"), squad.name is None
        self.begin_life()

    def begin_life(self) -> None:
        self.post, self.facing = self.actor.at, self.actor.body.facing
        self.level, self.alerted_at = CALM, -math.inf
        self.lead: Lead | None = None
        self.danger: Point | None = None
        """Where it last knew an enemy to be."""
        self.enemy, self.engaged_at = NOBODY, -math.inf
        """Whom it last saw or was hit by, and when."""
        self.trapped_at = self.signalled_at = -math.inf
        self.startled_at = -math.inf
        """When the present sighting began."""
        self.has_decided = False
        """Whether it has chosen between attacking, hiding and fetching help in this encounter."""
        self.losses_answered, self.stays_until = 0, 0.0
        self.known_evidence: dict[int, bool] = {}
        """The evidence that it has found or been told of, by number."""
        self.called_at: dict[GuardCommand, float] = {}
        self.recognising: dict[int, tuple[float, Point]] = {}
        """Recognition so far and the place, by the handle of each enemy that it has partly recognised."""
        usual = ["whistle"] if self.kind in _WHISTLERS else []
        self.carries: list[str] = list(usual if self.spec.carries is None else self.spec.carries)
        self._disturbances, self._disturbed_at, self._counted_at = 0, -math.inf, -math.inf
        self._equip()
        self.bot.weapons.assess()
        self.bot.avoid_locked_doors(math.inf)
        self.update_senses()

    def _equip(self) -> None:
        body = self.actor.body
        if self.kind not in ("tactical", "elite"):
            body.grenades = 0
        if self.kind in _ARMS:
            for slot in (PRIMARY, SECONDARY, THIRD):
                body.weapons[slot], body.loaded[slot], body.spare[slot] = NOBODY, 0, 0
            if arm := _ARMS[self.kind]:
                give_weapon(self.actor, PRIMARY, self._world.game.weapon_for(self.actor.team, arm), self._world.tuning)
            if self._ammunition is not None and body.life == 1:
                limit_ammunition(self.actor, self._ammunition)

    @property
    def rules(self) -> Guarding:
        return self.actor.tuning[Guarding]

    @property
    def level_rules(self) -> AlertLevel:
        return self.rules_at(self.level)

    def rules_at(self, level: int) -> AlertLevel:
        return self._world.tuning.each(AlertLevel)[level]

    @property
    def wounded(self) -> bool:
        return self.actor.body.health < self.rules.wounded * self.actor.body.full_health

    @property
    def reaction_s(self) -> float:
        return self._world.tuning[Signalling].delay_s

    def update_senses(self) -> None:
        keenness = self.level_rules.keenness * (self.rules.sniper_keenness if self.kind == "sniper" else 1)
        self.bot.senses.set_alertness(keenness, self.level_rules.extra_fov_deg)
        self.bot.holds_position |= self.stationary

    def raise_alert(self, level: int, why: str) -> bool:
        """Raise it to at least this level, or keep it there longer. True if it rose."""
        if level < self.level:
            return False
        now, body = self._world.time, self.actor.body
        self.alerted_at = now
        if level == self.level:
            return False
        if level >= THREAT:
            body.ready_at = max(body.ready_at, now + self.level_rules.ready_s)
        self._set_level(level, why)
        return True

    def decay_alert(self) -> None:
        now, wait_s = self._world.time, self.level_rules.cool_s
        if self.level > CALM and now - self.alerted_at >= wait_s:
            self.alerted_at, self.has_decided, self._disturbances = now, False, 0
            self._set_level(self.level - 1, f"nothing new for {wait_s:g} s")
            if self.level < THREAT:
                self.danger, self.enemy = None, NOBODY

    def _set_level(self, level: int, why: str) -> None:
        self.level = level
        self.update_senses()
        self.bot.wake()
        self._world.emit(Alert(LEVELS[level], why), self.actor)

    def count_disturbance(self) -> bool:
        """Count a small disturbance. True once they add up to a threat."""
        now, rules = self._world.time, self._world.tuning[Stealth]
        gap = rules.repeat_gap_s
        if now - self._disturbed_at >= gap or now - self._counted_at >= gap * _UNBROKEN_GAPS:
            self._disturbances, self._counted_at = self._disturbances + 1, now
        self._disturbed_at = now
        return self._disturbances >= rules.repeats

    def offer_lead(self, lead: Lead) -> None:
        """Replace its lead with one of at least the same level. A mere look replaces only another look."""
        held = self.lead
        if held is None or (lead.level >= held.level and (lead.task != "look" or held.task == "look")):
            self.lead = lead
            self.bot.wake()
