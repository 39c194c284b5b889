"""The conquest mode."""

import math

from sandbox.bots.manager import BotManager
from sandbox.config.game.fixtures import Capturing
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Capture, Death, Hack
from sandbox.modes.conquest.headquarters import Headquarters
from sandbox.modes.conquest.spec import CommandStep
from sandbox.modes.marks import Label, Line, Mark, Ring
from sandbox.modes.mode import Mode, ModeAction
from sandbox.world.things import Actor, Console

_ORDER_RING_M = 9.0


class Conquest(Mode):
    """A team's score is the number of bases and towers that it holds."""

    name = "conquest"
    actions = (
        ModeAction("attack", "Z", "Order your team to attack here"),
        ModeAction("defend", "X", "Order your team to defend here"),
        ModeAction("release", "H", "Hand command back to the leader"),
    )
    overlays = ("orders",)

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.headquarters = {team: Headquarters(team, bot_manager, self.rng) for team in self.world.game.teams}

    def tick(self, news: list[Event]) -> None:
        for event in news:
            hacked = type(event) is Hack and event.phase == "done" and self.world.named.get(event.object)
            if type(event) is Death and event.team:
                self.headquarters[event.team].deaths.append((event.t, (event.x or 0, event.y or 0)))
            elif type(event) is Capture or type(hacked) is Console:
                for headquarters in self.headquarters.values():
                    headquarters.review_at = 0
        self.population.tick()
        for headquarters in self.headquarters.values():
            headquarters.tick()

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        if actor and name == "release":
            self.headquarters[actor.team].release()
        elif actor and name in ("attack", "defend"):
            self.headquarters[actor.team].command(actor, "attack" if name == "attack" else "defend", at)

    def direct(self, step: Step, actor: Actor | None) -> None:
        given = step.extension(CommandStep)
        for name, at in (("attack", given.command_attack), ("defend", given.command_defend)):
            if at:
                self.act(actor, name, at, "")
        if given.command_release:
            self.act(actor, "release", (0, 0), "")

    def score(self, team: str) -> float:
        return sum(console.owner == team for console in self.world.consoles)

    def status(self) -> list[str]:
        fielded = [team for team in self.world.game.teams if team in self.scenario.teams or self.score(team)]
        lines = ["Sites held: " + ", ".join(f"{team} {self.score(team):g}" for team in fielded)]
        for console in self.world.consoles:
            if console.hacked_by:
                left = self.tuning[Capturing].hold_s - (self.world.time - console.hacked_at)
                lines.append(f"{console.name} falls to {console.hacked_by} in {max(math.ceil(left), 0)} s")
        return lines

    def marks(self, overlay: str) -> list[Mark]:
        """A player's own orders are always drawn; the overlay adds the leaders', and who was sent where."""
        marks: list[Mark] = []
        for team, headquarters in self.headquarters.items():
            if (overlay == "") == (headquarters.commander is not None):
                for task in headquarters.plan:
                    label = (task.at[0], task.at[1] - _ORDER_RING_M - 2 * self.world.game.index("teams", team) - 1)
                    marks += [Ring(task.at, _ORDER_RING_M, team), Label(label, f"{task.kind} {task.share:.0%}", team)]
        if overlay:
            for bot in self.bot_manager.bots.values():
                if bot.body.alive and bot.order and bot.order.giver:
                    marks.append(Line(bot.at, bot.order.at, bot.actor.team, dashed=True, subject=bot.actor.name))
        return marks
