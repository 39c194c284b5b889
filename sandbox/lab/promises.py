"""The five promises of fair play that `botfeel feel` checks, each as small fights and a threshold to meet."""

import json
import math
from collections.abc import Mapping
from typing import NamedTuple

from sandbox.config.game_file.files import DEFAULT_GAME, default_game
from sandbox.config.game_file.game import Game
from sandbox.config.tunables.tunable import Value
from sandbox.lab.runs import RunRequest, RunResult, estimate
from sandbox.lab.workers import run_all
from sandbox.metrics.statistics import Estimate, difference, pooled

CLOSE_M, FAIR_M, FAR_M = 5, 30, 70
_DEAD_WITHIN_S = 3
_DUMMY = "control: dummy, invulnerable: true"
_REGULAR = "control: player, stand_in: regular"


class PromiseCheck(NamedTuple):
    """One measured figure, and the range that it must be in."""

    what: str
    figure: Estimate | None
    """None if what it counts never happened."""
    least: float
    most: float = math.inf
    is_share: bool = True

    @property
    def holds(self) -> bool:
        return self.figure is not None and self.least <= self.figure.value <= self.most


class Promise(NamedTuple):
    """A claim about how the bots feel, which is kept if all its checks hold."""

    name: str
    checks: list[PromiseCheck]

    @property
    def kept(self) -> bool:
        return all(check.holds for check in self.checks)


class _TestFight(NamedTuple):
    """A player, and a bot some way east of it, in an empty field."""

    seeds: int
    seconds: float
    metres: float
    you: str
    bot: str = "facing: 180, order: hold"
    script: str = ""
    values: Mapping[str, Value] = {}

    def scenario(self, game: Game) -> str:
        """`{veteran}` in `bot` stands for the class of that role."""
        ours, theirs = game.rivals
        bot = self.bot.replace("{veteran}", json.dumps(game.class_in_role("veteran", theirs)))
        return f"""
            game: {json.dumps(game.source, ensure_ascii=False) if game != default_game() else DEFAULT_GAME}
            map: {{size: [{max(150, self.metres + 80)}, 80]}}
            seconds: {self.seconds}
            actors:
              - {{name: you, team: "{ours}", at: [40, 40], {self.you}}}
              - {{name: bot, team: "{theirs}", at: [{40 + self.metres}, 40], {bot}}}
            script: [{self.script}]
            """


def _volleys(count: int, shots: int) -> _TestFight:
    """Return a fight in which the player has perfect aim, so that recoil alone decides the hit rate.

    It fires `count` volleys, one a second: five shots and a short rest take that long.
    """
    script = ", ".join(f"{{t: {second}, actor: you, fire_at: bot, shots: {shots}}}" for second in range(count))
    return _TestFight(12, 5, FAIR_M, _DUMMY, _DUMMY, script)


_WALK_UP = f"{{t: 0, actor: you, move_to: [{40 + FAIR_M - 10}, 40]}}"
TEST_FIGHTS = {
    "fair": _TestFight(60, 20, FAIR_M, _REGULAR, "facing: 180"),
    "point blank": _TestFight(40, _DEAD_WITHIN_S, CLOSE_M, "control: dummy"),
    "far": _TestFight(24, 10, FAR_M, _DUMMY),
    "bot bursts": _TestFight(36, 8, FAIR_M, _DUMMY),
    "bot spray": _TestFight(36, 8, FAIR_M, _DUMMY, values={"actor.bot.aim.burst_shots": (100, 100)}),
    "player bursts": _volleys(5, 5),
    "player spray": _volleys(1, 25),
    "walk up": _TestFight(30, 4, FAIR_M, "control: dummy", "facing: 0, order: hold", _WALK_UP),
    "from behind": _TestFight(40, 20, 6, _REGULAR, "class: {veteran}, facing: 0, order: hold"),
    "head on": _TestFight(40, 20, 6, _REGULAR, "class: {veteran}, facing: 180, order: hold"),
}


def check_promises(
    game: Game, values: Mapping[str, Value], first_seed: int = 1, jobs: int | None = None
) -> list[Promise]:
    """Run every test fight with these tunables, and judge the promises."""
    runs = [
        RunRequest(fight.scenario(game), {**values, **fight.values}, first_seed + offset, to_first_death=True)
        for fight in TEST_FIGHTS.values()
        for offset in range(fight.seeds)
    ]
    results = iter(run_all(runs, jobs))
    return _judge({name: [next(results) for _ in range(fight.seeds)] for name, fight in TEST_FIGHTS.items()})


def _judge(results: dict[str, list[RunResult]]) -> list[Promise]:
    def share_of_runs(fight: str, metric: str) -> Estimate | None:
        return pooled([(result.ratios[metric][0], 1) for result in results[fight]], share=True)

    def hits(fight: str, metric: str = "hit_rate") -> Estimate | None:
        return estimate(results[fight], metric)

    def gain(better: Estimate | None, worse: Estimate | None) -> Estimate | None:
        return better and worse and difference(better, worse)

    unseen = pooled([(not result.ratios["hit_rate"][1], 1) for result in results["walk up"]], share=True)
    dies = share_of_runs("point blank", "player_deaths")
    flank = gain(share_of_runs("from behind", "player_kills"), share_of_runs("head on", "player_kills"))
    burst = gain(hits("player bursts", "player_hit_rate"), hits("player spray", "player_hit_rate"))
    return [
        Promise("Players win fair fights", [
            PromiseCheck(f"a regular beats a basic bot from {FAIR_M} m", share_of_runs("fair", "player_kills"), 0.6),
        ]),
        Promise("Close is dangerous", [
            PromiseCheck(f"a bot's hit rate at {CLOSE_M} m", hits("point blank"), 0.8),
            PromiseCheck(f"a still player dies in {_DEAD_WITHIN_S} s", dies, 0.8),
        ]),
        Promise("Distance is safer but not safe", [
            PromiseCheck(f"a bot's hit rate at {FAR_M} m", hits("far"), 0.02, 0.45),
        ]),
        Promise("Bursts beat spray", [
            PromiseCheck(f"a player's gain in hit rate at {FAIR_M} m", burst, 0.05),
            PromiseCheck(f"a bot's gain in hit rate at {FAIR_M} m", gain(hits("bot bursts"), hits("bot spray")), 0.05),
        ]),
        Promise("Flanking works", [
            PromiseCheck("a player walks up behind a bot unshot", unseen, 0.8),
            PromiseCheck("a regular's gain in wins, behind a veteran", flank, 0.25),
        ]),
    ]  # fmt: skip
