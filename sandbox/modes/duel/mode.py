"""Rounds of one against one."""

import math
from collections import Counter
from dataclasses import dataclass, field

from sandbox.bots.manager import BotManager
from sandbox.bots.order_progress import progress_of
from sandbox.config.game_file.files import default_game
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Point
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tunables.tunable import Value
from sandbox.config.tuning.tuning import Tuning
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


def _duellists(scenario: Scenario) -> tuple[ActorSpec, ActorSpec]:
    """The bot and the human. One that the scenario leaves out joins an enemy of the other."""
    game = scenario.game
    bot, human = (
        next((s for s in scenario.actors if (s.control == "bot") == wanted), None) for wanted in (True, False)
    )

    def against(team: str, name: str, control: str) -> ActorSpec:
        side = next(iter(game.enemies_of(team)), team)
        return ActorSpec.model_validate(
            {"name": name, "team": side, "class": game.classes_of(side)[0], "control": control}
        )

    human = human or against(bot.team if bot else game.rivals[1], "you", "player")
    return bot or against(human.team, "[B]Rival", "bot"), human


class Duel(Mode):
    """The scenario's first bot faces its first human, across the middle of the map."""

    name = "duel"
    actions = (
        ModeAction("reset", "T", "Start a new round", for_designer=True),
        ModeAction("invulnerable", "Y", "Switch invulnerability", for_designer=True),
    )
    featured = ("duel.opponent", "duel.range_m", "duel.invulnerable", "duel.bot_invulnerable")

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.round, self.rules = Round(), self.tuning[DuelRules]
        self.last_round: Round | None = None

    @classmethod
    def implied_values(cls, scenario: Scenario) -> dict[str, Value]:
        """The default game's scenarios have always left the bot's class to `duel.opponent`."""
        listed = [spec.class_ for spec in scenario.actors if spec.control == "bot"]
        return {"duel.opponent": listed[0]} if listed and scenario.game != default_game() else {}

    @classmethod
    def soldiers(cls, scenario: Scenario, tuning: Tuning) -> list[Scope]:
        bot, human = _duellists(scenario)
        return [Scope(bot.team, tuning[DuelRules].opponent, bot.name), Scope(human.team, human.class_, human.name)]

    @property
    def featured_bot(self) -> Actor:
        return self.bot

    def start(self) -> None:
        specs = _duellists(self.scenario)
        self.bot, self.human = (self.roster.enlist(s.name, s.team, s.class_, s.control, s) for s in specs)
        self._new_round()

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
