"""One team's command: the player's if there is one giving orders, and otherwise the leader's."""

import math
from collections import deque
from random import Random
from typing import Literal

from sandbox.bots.authoring import Bot
from sandbox.bots.manager import BotManager
from sandbox.bots.orders import Order
from sandbox.config.game.fixtures import Skills
from sandbox.config.spec import Point
from sandbox.modes.conquest.plan import MINOR_SHARE, Task, describe, make_plan
from sandbox.modes.conquest.spec import Chat, Commanding
from sandbox.world.points import point_at_angle
from sandbox.world.things import Actor

_DEATHS_REMEMBERED = 40
_FAILED_WEIGHT = 0.2
# Orders go out a few a tick, since each costs a new route.
_ORDERS_PER_TICK = 2


class Headquarters:
    """Keeps one team's plan, and gives each of its bots an order that carries the plan out."""

    def __init__(self, team: str, bot_manager: BotManager, rng: Random) -> None:
        self.team, self._bot_manager, self._world, self._rng = team, bot_manager, bot_manager.world, rng
        self.plan: list[Task] = []
        self.commander: Actor | None = None
        """The player whose orders stand."""
        self.deaths: deque[tuple[float, Point]] = deque(maxlen=_DEATHS_REMEMBERED)
        self.review_at = 0.0
        self._commanded_at = self._reviewed_at = self._objective_since = 0.0
        self._objective = ""
        self._failed_at: dict[str, float] = {}
        self._assigned: dict[str, tuple[str, str]] = {}
        """Each bot's kind of task and its place, by name."""
        self._outbox: deque[tuple[Bot, Task, str]] = deque()
        self._announced: list[tuple[str, str]] = []

    @property
    def rules(self) -> Commanding:
        game = self._world.game
        return self._world.tuning.profile(self.team, game.class_in_role("commander", self.team))[Commanding]

    def command(self, player: Actor, kind: Literal["attack", "defend"], at: Point) -> None:
        """A player's order. One to attack and one to defend can stand together, and split the force evenly."""
        console = min(self._world.consoles, key=lambda console: math.dist(console.at, at), default=None)
        if console and math.dist(console.at, at) < self.rules.perimeter_m:
            task = Task(kind, console.name, console.at, 1)
        else:
            task = Task(kind, f"{at[0]:.0f}, {at[1]:.0f}", self._bot_manager.nav.nearest_open(at), 1)
        tasks = [*(other for other in self.plan if self.commander and other.kind != kind), task]
        self.plan = [task._replace(share=1 / len(tasks)) for task in tasks]
        self._world.emit(Chat("order", describe(self.plan, len(self._force()))), player)
        if self.commander is None and (leader := self._leader()):
            self._world.emit(Chat("defer", f"{player.name} has command. Follow those orders."), leader)
        self.commander, self._commanded_at, self._announced = player, self._world.time, []
        self.review_at = 0

    def release(self) -> None:
        self.commander, self.review_at = None, 0

    def tick(self) -> None:
        now = self._world.time
        if self.commander:
            gone = not self.commander.body.alive and self.commander.died_at is None
            if gone or now >= self._commanded_at + self.rules.player_s:
                self.release()
        if now >= self.review_at:
            self.review_at = now + self.rules.review_s
            self._review()
        for _ in range(min(len(self._outbox), _ORDERS_PER_TICK)):
            self._send(*self._outbox.popleft())

    def _leader(self) -> Actor | None:
        leaders = (bot.actor for bot in self._bot_manager.bots.values() if bot.actor.role == "commander")
        return next((a for a in leaders if a.team == self.team and (a.body.alive or a.died_at is not None)), None)

    def _force(self) -> list[Bot]:
        """Bots under the scenario's or the designer's orders are not the commander's to move."""
        ours = (bot for bot in self._bot_manager.bots.values() if bot.actor.team == self.team)
        return [bot for bot in ours if bot.order is None or bot.order.giver is not None]

    def _review(self) -> None:
        force, giver = self._force(), self.commander or self._leader()
        if giver and giver is not self.commander:
            recent = [at for time, at in self.deaths if self._world.time - time < 1.5 * self.rules.review_s]
            self.plan = make_plan(self._world, self.team, recent, self._site_weights(), self.rules)
            self._announce(giver, len(force))
        elif giver is None:
            self.plan = []
        self._outbox.clear()
        if giver and self.plan:
            self._assign(force, giver.name)
        else:
            self._assigned.clear()
            for bot in force:
                bot.give_order(None)

    def _site_weights(self) -> dict[str, float]:
        """Favour the present objective, until `command.patience_s` has passed without taking it."""
        now, rules = self._world.time, self.rules
        present = next((task.place for task in self.plan if task.kind == "attack"), "")
        if present != self._objective:
            self._objective, self._objective_since = present, self._reviewed_at
        self._reviewed_at = now
        if now - self._objective_since >= rules.patience_s:
            self._failed_at[present] = now
        failed = {place: _FAILED_WEIGHT for place, time in self._failed_at.items() if now - time < 2 * rules.patience_s}
        return {present: rules.stubbornness} | failed

    def _announce(self, leader: Actor, force: int) -> None:
        summary: list[tuple[str, str]] = [(task.kind, task.place) for task in self.plan if task.share >= MINOR_SHARE]
        if summary == self._announced:
            return
        self._announced = summary
        self._world.emit(Chat("order", describe(self.plan, force)), leader)
        if any(actor.team == self.team and actor.body.human and actor.body.alive for actor in self._world.actors):
            main = max(self.plan, key=lambda task: task.share)
            self._world.emit(
                Chat("advice", f"Nobody has command. I would {main.kind} {main.place}; your call."), leader
            )

    def _assign(self, force: list[Bot], giver: str) -> None:
        """Each task keeps those it has, up to its share, and fills up with the nearest of the rest."""
        wanted = {task: round(task.share * len(force)) for task in self.plan}
        by_assignment: dict[tuple[str, str], Task] = {(task.kind, task.place): task for task in self.plan}
        free = []
        for bot in force:
            task = by_assignment.get(self._assigned.get(bot.actor.name, ("", ""))) if bot.order else None
            # A quiet garrison is no place for those who can hack.
            idle = task and task.share < MINOR_SHARE and bot.tuning[Skills].hacking
            if task and wanted[task] > 0 and not idle:
                wanted[task] -= 1
            else:
                free.append(bot)
        for task in self.plan:
            quiet = task.share < MINOR_SHARE
            free.sort(key=lambda bot: (quiet and bot.tuning[Skills].hacking > 0, bot.distance(task.at)))
            taken = len(free) if task is self.plan[-1] else wanted[task]
            self._outbox += [(bot, task, giver) for bot in free[:taken]]
            free = free[taken:]

    def _send(self, bot: Bot, task: Task, giver: str) -> None:
        at = task.at
        if not bot.tuning[Skills].hacking:
            out, angle = self.rules.perimeter_m * self._rng.random(), self._rng.uniform(0, math.tau)
            at = self._bot_manager.nav.nearest_open(point_at_angle(at, angle, out))
        if bot.order is None or bot.order.giver is not None:
            self._assigned[bot.actor.name] = task.kind, task.place
            bot.give_order(Order(task.kind, at, giver=giver))
