"""The promises that a game file states for itself, which `botfeel feel` checks in place of the usual five."""

import math
from collections.abc import Mapping
from pathlib import Path

from sandbox.config.errors import FieldError, InputError
from sandbox.config.game_file.game import Game
from sandbox.config.game_file.spec import PromiseSpec
from sandbox.config.messages import shown, suggest
from sandbox.config.metrics import METRICS
from sandbox.config.scenario.scenario_files import find_scenario, load_scenario, scenario_text
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import read_values
from sandbox.config.validation import locate, validate
from sandbox.config.yaml.reader import read_yaml
from sandbox.lab.promises import Promise, PromiseCheck
from sandbox.lab.runs import RunRequest, RunResult, estimate
from sandbox.lab.workers import run_all
from sandbox.metrics.statistics import pooled

_FIELD_SECONDS, _MARGIN_M = 20, 40
_OUTCOMES = ("player_kills", "player_deaths")
"""A fight in the field ends at its first death, so these are shares of the fights."""


def check_game_promises(game: Game, values: Mapping[str, Value], first_seed: int, jobs: int | None) -> list[Promise]:
    """Run the fights of each promise with these tunables, and judge it. Raises `InputError`."""
    fights, runs = promised_fights(game), []
    for _, spec, scenario in fights:
        text, tuned = (
            scenario_text(scenario),
            {**values, **scenario.values_over(values), **read_values(spec.set, game.tunables)},
        )
        runs += [RunRequest(text, tuned, first_seed + n, to_first_death=not spec.scenario) for n in range(spec.seeds)]
    results, promises = iter(run_all(runs, jobs)), {name: Promise(name, []) for name in game.promises}
    for name, spec, scenario in fights:
        promises[name].checks.append(_judge(spec, scenario, [next(results) for _ in range(spec.seeds)]))
    return list(promises.values())


def promised_fights(game: Game) -> list[tuple[str, PromiseSpec, Scenario]]:
    """Return each check with its promise's name and its fight. Raises `InputError`."""
    fights = []
    for name, specs in game.promises.items():
        for place, spec in enumerate(specs):
            try:
                fights.append((name, spec, _fight(game, spec)))
            except FieldError as misfit:
                tree = read_yaml(game.path) if game.path else {}
                where = ("game",) * ("game" in tree) + ("promises", name, place, *misfit.where)
                raise locate(FieldError(misfit.cause, *where), tree, game.path) from None
    return fights


def _fight(game: Game, spec: PromiseSpec) -> Scenario:
    if spec.metric not in METRICS:
        raise FieldError(f"{shown(spec.metric)} is not a metric; {suggest(spec.metric, METRICS)}", "metric")
    for key in ("min", "max") if _kind(spec) == "share" else ():
        if not 0 <= (getattr(spec, key) or 0) <= 1:
            raise FieldError(f"{spec.metric} is a share, so write 70% as 0.7", key)
    return _in_the_field(game, spec) if spec.scenario is None else _from_a_file(game, spec, spec.scenario)


def _in_the_field(game: Game, spec: PromiseSpec) -> Scenario:
    ours, theirs = game.rivals
    you: dict[str, object] = {"name": "you", "team": ours, "class": spec.you or "", "at": (_MARGIN_M, _MARGIN_M)}
    bot: dict[str, object] = {
        "name": "bot",
        "team": theirs,
        "class": spec.bot or "",
        "at": (_MARGIN_M + spec.range_m, _MARGIN_M),
    }
    you |= {"control": "dummy", "invulnerable": spec.player == "invulnerable"}
    you |= {} if spec.player in ("still", "invulnerable") else {"control": "player", "stand_in": spec.player}
    bot |= {"facing": 0 if spec.from_behind else 180, "order": "hold" if spec.holds else None}
    actors = [{key: value for key, value in actor.items() if value != ""} for actor in (you, bot)]
    size = 2 * _MARGIN_M + spec.range_m, 2 * _MARGIN_M
    fields = {"game": game, "map": {"size": size}, "seconds": spec.seconds or _FIELD_SECONDS, "actors": actors}
    return validate(Scenario, fields)


def _from_a_file(game: Game, spec: PromiseSpec, name: str) -> Scenario:
    try:
        path = find_scenario(name, game.path.parent if game.path else Path())
    except InputError as error:
        raise FieldError(error.cause, "scenario") from None
    if (scenario := load_scenario(path)).game != game:
        raise FieldError(f"{shown(name)} is a scenario of the game {scenario.game.name}, not of this one", "scenario")
    stand_in = spec.player if spec.player in ("novice", "regular", "expert") else "none"
    return scenario.model_copy(update={"seconds": spec.seconds or scenario.seconds, "stand_in": stand_in})


def _kind(spec: PromiseSpec) -> str:
    return "share" if spec.metric in _OUTCOMES and not spec.scenario else METRICS[spec.metric].kind


def _judge(spec: PromiseSpec, scenario: Scenario, results: list[RunResult]) -> PromiseCheck:
    figure = estimate(results, spec.metric)
    if _kind(spec) != METRICS[spec.metric].kind:
        figure = pooled([(result.ratios[spec.metric][0], 1) for result in results], share=True)
    where = f"in {scenario.name}" if spec.scenario else f"against {scenario.actors[1].class_} at {spec.range_m:g} m"
    least, most = -math.inf if spec.min is None else spec.min, math.inf if spec.max is None else spec.max
    return PromiseCheck(spec.what or f"{spec.metric} {where}", figure, least, most, _kind(spec) == "share")
