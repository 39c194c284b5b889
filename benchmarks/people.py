"""The recorded people that the movement benchmarks measure against, and the bots' fights to put beside them."""

import argparse
import hashlib
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

import sandbox.modes  # noqa: F401
from sandbox.config.scenario.actor_spec import ActorSpec, OrderSpec
from sandbox.config.scenario.setup import FightSetup, load_setup
from sandbox.lab.experiment import Experiment
from sandbox.lab.movement import telemetry_files
from sandbox.lab.movement.capture import fight_telemetry
from sandbox.lab.movement.recordings import BOTS_FIRST, read_telemetry, subjects
from sandbox.lab.movement.telemetry import Participant, Telemetry
from sandbox.match.reachability import Reachability

GAMES = {"Counter-Strike": "cs-*", "Quake": "qw-*"}


def add_fight_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", nargs="?", default="rooms", help="a scenario, or a map to put twelve vets on")
    parser.add_argument("--people", type=Path, default=Path(__file__).resolve().parents[2] / "shared/data/human")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--seconds", type=float, default=240)
    parser.add_argument("--tunables")
    parser.add_argument("--set", action="append", metavar="KEY=VALUE")


def read_people(folder: Path) -> Telemetry:
    """Parsing takes seconds, so the result is kept in the user's cache folder."""
    stamps = [(path.name, path.stat().st_size) for path in sorted(folder.iterdir())]
    key = hashlib.sha256(repr(stamps).encode() + Path(telemetry_files.__file__).read_bytes()).hexdigest()[:16]
    cache = user_cache_path("botfeel", ensure_exists=True) / f"people-{key}.npz"
    if not cache.exists():
        read = read_telemetry(folder)
        np.savez(cache, np.array([player[:2] for player in read.players]), read.samples, read.shots, read.wounds)
    players, *tables = np.load(cache).values()
    return Telemetry(tuple(Participant(*row) for row in players.tolist()), *tables)


def people_by_game(folder: Path) -> dict[str, Telemetry]:
    everyone = read_people(folder)
    return {game: subjects(everyone, ["person"], [matches]) for game, matches in GAMES.items()}


def fight_setup(options: argparse.Namespace) -> FightSetup:
    """On a bare map, each side gets three vets that roam and three that defend places spread over open ground."""
    setup = load_setup(options.scenario, None, options.seconds, options.tunables, options.set)
    scenario = setup.scenario
    if len(setup.source_files) > 1 or [actor.name for actor in scenario.actors] != ["player"]:
        return setup
    actors, rng = [], np.random.default_rng(1)
    for team in list(scenario.teams)[:2]:
        ground = max(Reachability(scenario.map).open_ground(team), key=len)
        for number in range(6):
            order = OrderSpec(defend=ground[rng.integers(len(ground))]) if number % 2 else None
            actors.append(ActorSpec(name=f"{team}{number}", team=team, order=order, respawn=True, **{"class": "vet"}))
    return setup.with_scenario(scenario.model_copy(update={"teams": {}, "actors": actors}))


def bots_of(setup: FightSetup, seeds: range) -> Telemetry:
    scenario = Experiment(setup).scenario
    fights = [fight_telemetry(scenario.model_copy(update={"seed": seed}), setup.tuning()) for seed in seeds]
    return subjects(Telemetry.joined(fights), BOTS_FIRST)
