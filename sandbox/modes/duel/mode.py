"""Rounds of one against one."""

import math
from collections import Counter
from dataclasses import dataclass, field

from sandbox.bots.manager import BotManager
from sandbox.bots.order_progress import progress_of
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Hit, Shot, Spot, Tuned
from sandbox.modes.duel.tunables import DuelRules
from sandbox.modes.mode import Mode, ModeAction
from sandbox.world.things import Actor


@dataclass
class Round:
    """The figures of one round, for the HUD. Shots and hits are counted by the actor's name."""

    recognised_s: float | None = None
    shots: Counter[str | None] = field(default_factory=Counter)
    hits: dict[str | None, int] = field(default_factory=dict)
    last_hit: dict[str | None, int] = field(default_factory=dict)
    ended_at: float | None = None
    winner: str | None = None


class Duel(Mode):
    """The scenario's first bot faces its first human, across the middle of the map."""

    name = "duel"
    actions = (ModeAction("reset", "T", "Start a new round"), ModeAction("invulnerable", "Y", "Switch invulnerability"))
    featured = ("duel.opponent", "duel.range_m", "duel.invulnerable", "duel.bot_invulnerable")

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.round, self.rules = Round(), self.tuning[DuelRules]
        self.last_round: Round | None = None

    def start(self) -> None:
        yours, theirs = self._sides()
        self.bot = self._duellist("[B]Rival", theirs, bot=True)
        self.human = self._duellist("you", yours, bot=False)
        self._new_round()

    def _sides(self) -> tuple[str, str]:
        """The teams of a human and of a bot that the scenario leaves out."""
        game = self.world.game
        for spec in self.scenario.actors[:1]:
            other = next(iter(game.enemies_of(spec.team)), spec.team)
            return (other, spec.team) if spec.control == "bot" else (spec.team, other)
        return game.rivals

    def _duellist(self, name: str, team: str, bot: bool) -> Actor:
        spec = next((spec for spec in self.scenario.actors if (spec.control == "bot") == bot), None)
        if spec is None:
            return self.roster.enlist(name, team, self.world.game.classes_of(team)[0], "bot" if bot else "player")
        return self.roster.enlist(spec.name, spec.team, spec.class_, spec.control, spec)

    def _new_round(self) -> None:
        width, height = self.world.map.size
        if self.round.shots or self.round.recognised_s is not None:
            self.last_round = self.round
        self.round, self.bot.class_name = Round(), self.rules.opponent
        self._set_up = self.rules.opponent, self.rules.range_m
        half = min(self.rules.range_m, width - 2) / 2
        self.world.bullets.resize(0)
        self.world.grenades.resize(0)
        self.world.noises.resize(0)
        self.world.withdraw(self.bot)
        # Otherwise it would turn away, to go on with the walk that it began after its last win.
        progress_of(self.bot_manager.bots[self.bot.handle]).heading_for = None
        self.roster.spawn(self.human, (width / 2 - half, height / 2), 0)
        self.roster.spawn(self.bot, (width / 2 + half, height / 2), math.pi)
        self._apply_invulnerability()

    def _apply_invulnerability(self) -> None:
        self.human.body.invulnerable = self.rules.invulnerable
        self.bot.body.invulnerable = self.rules.bot_invulnerable

    def tick(self, news: list[Event]) -> None:
        for event in news:
            self._count(event, self.round)
        self._apply_invulnerability()
        ended, rules = self.round.ended_at, self.rules
        if self._set_up != (rules.opponent, rules.range_m) or (ended and self.world.time >= ended + rules.between_s):
            self._new_round()

    def _count(self, event: Event, now: Round) -> None:
        if now.ended_at:
            return
        if isinstance(event, Shot):
            now.shots[event.actor] += 1
        elif isinstance(event, Hit) and now.last_hit.get(event.actor) != now.shots[event.actor]:
            # The pellets of one shot count once.
            now.hits[event.actor], now.last_hit[event.actor] = now.hits.get(event.actor, 0) + 1, now.shots[event.actor]
        elif isinstance(event, Spot) and event.level == "full" and not event.empty and now.recognised_s is None:
            now.recognised_s = event.took
        elif isinstance(event, Death):
            winner = self.human if event.actor == self.bot.name else self.bot
            now.ended_at, now.winner = event.t, winner.name
            self.scores[winner.team] += 1

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        if name == "reset":
            self._new_round()
        elif name == "invulnerable":
            wanted = not self.rules.invulnerable
            self.tuning.set("duel.invulnerable", wanted)
            self.world.emit(Tuned("duel.invulnerable", wanted, "panel"))

    def respawn_at(self, actor: Actor) -> float | None:
        return None if actor.died_at is None else (self.round.ended_at or actor.died_at) + self.rules.between_s

    def status(self) -> list[str]:
        yours, its = self.scores[self.human.team], self.scores[self.bot.team]
        opponent = self.world.game.label("classes", self.rules.opponent)
        head = f"{opponent} at {self.rules.range_m:g} m: you {yours}, bot {its}"
        lines = [head + ", invulnerable" * self.rules.invulnerable, self._describe("This round", self.round)]
        return [*lines, self._describe("Last round", self.last_round)] if self.last_round else lines

    def _describe(self, title: str, played: Round) -> str:
        seen = "not recognised" if played.recognised_s is None else f"recognised in {played.recognised_s:.2f} s"
        bot, you = (f"{played.hits.get(a.name, 0)} of {played.shots[a.name]}" for a in (self.bot, self.human))
        return f"{title}: {seen}, bot hit {bot}, you hit {you}"
