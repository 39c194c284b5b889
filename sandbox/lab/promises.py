"""The five promises of fair play, each as small fights and a bar to clear."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from sandbox.config.tunables.tunable import Value
from sandbox.lab.runs import Result, Run, estimate
from sandbox.lab.workers import all_results
from sandbox.metrics.statistics import Estimate, difference, pooled

CLOSE_M, FAIR_M, FAR_M = 5, 30, 70
_DEAD_WITHIN_S = 3
_DUMMY = "control: dummy, invulnerable: true"
_REGULAR = "control: player, stand_in: regular"


class Check(NamedTuple):
    what: str
    figure: Estimate | None
    """None if what it counts never happened."""
    least: float
    most: float = math.inf

    @property
    def holds(self) -> bool:
        return self.figure is not None and self.least <= self.figure.value <= self.most


class Promise(NamedTuple):
    name: str
    checks: list[Check]

    @property
    def kept(self) -> bool:
        return all(check.holds for check in self.checks)


class _Drill(NamedTuple):
    """A player, and a bot some way east of it, in an empty field."""

    seeds: int
    seconds: float
    metres: float
    you: str
    bot: str = "facing: 180, order: hold"
    script: str = ""
    values: Mapping[str, Value] = {}

    def scenario(self) -> str:
        return f"""
            map: {{size: [150, 80]}}
            seconds: {self.seconds}
            actors:
              - {{name: you, team: TR, at: [40, 40], {self.you}}}
              - {{name: bot, team: NC, at: [{40 + self.metres}, 40], {self.bot}}}
            script: [{self.script}]
            """


def _volleys(count: int, shots: int) -> _Drill:
    """A player with perfect aim, so that recoil alone decides. Five shots and a short rest take a second."""
    script = ", ".join(f"{{t: {second}, actor: you, fire_at: bot, shots: {shots}}}" for second in range(count))
    return _Drill(12, 5, FAIR_M, _DUMMY, _DUMMY, script)


_WALK_UP = f"{{t: 0, actor: you, move_to: [{40 + FAIR_M - 10}, 40]}}"
DRILLS = {
    "fair": _Drill(60, 20, FAIR_M, _REGULAR, "facing: 180"),
    "point blank": _Drill(40, _DEAD_WITHIN_S, CLOSE_M, "control: dummy"),
    "far": _Drill(24, 10, FAR_M, _DUMMY),
    "bot bursts": _Drill(36, 8, FAIR_M, _DUMMY),
    "bot spray": _Drill(36, 8, FAIR_M, _DUMMY, values={"class.basic.aim.burst_shots": (100, 100)}),
    "player bursts": _volleys(5, 5),
    "player spray": _volleys(1, 25),
    "walk up": _Drill(30, 4, FAIR_M, "control: dummy", "facing: 0, order: hold", _WALK_UP),
    "from behind": _Drill(40, 20, 6, _REGULAR, "class: vet, facing: 0, order: hold"),
    "head on": _Drill(40, 20, 6, _REGULAR, "class: vet, facing: 180, order: hold"),
}


def check_promises(values: Mapping[str, Value], first_seed: int = 1, jobs: int | None = None) -> list[Promise]:
    runs = [
        Run(drill.scenario(), {**values, **drill.values}, first_seed + offset, to_first_death=True)
        for drill in DRILLS.values()
        for offset in range(drill.seeds)
    ]
    results = iter(all_results(runs, jobs))
    return _judge({name: [next(results) for _ in range(drill.seeds)] for name, drill in DRILLS.items()})


def _judge(results: dict[str, list[Result]]) -> list[Promise]:
    def share_of_runs(drill: str, metric: str) -> Estimate | None:
        return pooled([(result.ratios[metric][0], 1) for result in results[drill]], share=True)

    def hits(drill: str, metric: str = "hit_rate") -> Estimate | None:
        return estimate(results[drill], metric)

    def gain(better: Estimate | None, worse: Estimate | None) -> Estimate | None:
        return better and worse and difference(better, worse)

    unseen = pooled([(not result.ratios["hit_rate"][1], 1) for result in results["walk up"]], share=True)
    flank = gain(share_of_runs("from behind", "player_kills"), share_of_runs("head on", "player_kills"))
    burst = gain(hits("player bursts", "player_hit_rate"), hits("player spray", "player_hit_rate"))
    return [
        Promise("Players win fair fights", [
            Check(f"a regular beats a basic bot from {FAIR_M} m", share_of_runs("fair", "player_kills"), 0.6),
        ]),
        Promise("Close is dangerous", [
            Check(f"a bot's hit rate at {CLOSE_M} m", hits("point blank"), 0.8),
            Check(f"a still player dies in {_DEAD_WITHIN_S} s", share_of_runs("point blank", "player_deaths"), 0.8),
        ]),
        Promise("Distance is safer but not safe", [
            Check(f"a bot's hit rate at {FAR_M} m", hits("far"), 0.02, 0.45),
        ]),
        Promise("Bursts beat spray", [
            Check(f"a player's gain in hit rate at {FAIR_M} m", burst, 0.05),
            Check(f"a bot's gain in hit rate at {FAIR_M} m", gain(hits("bot bursts"), hits("bot spray")), 0.05),
        ]),
        Promise("Flanking works", [
            Check("a player walks up behind a bot unshot", unseen, 0.8),
            Check("a regular's gain in wins, behind a vet", flank, 0.25),
        ]),
    ]  # fmt: skip
