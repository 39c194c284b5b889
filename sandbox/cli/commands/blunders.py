"""`botfeel blunders`."""

import json
from collections import Counter
from contextlib import closing
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import app, say
from sandbox.cli.progress import progress
from sandbox.config.names import TICK_S, TICKS_PER_SECOND

if TYPE_CHECKING:
    from sandbox.blunders.finder import BlunderFinder
    from sandbox.config.scenario.setup import FightSetup


@app.command()
def blunders(
    source: options.ScenarioOrReplay,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON, a line a blunder.")] = False,
    seed: options.Seed = None,
    seconds: options.Seconds = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
) -> None:
    """List the moments when a bot looks stupid."""
    options.load_modes(source, *tunables or ())

    from sandbox.replay.recording import is_replay

    if is_replay(source):
        options.check_replay_options(source, seconds, seed, tunables, sets, bots, stand_in)
        finder = _read(source, seconds)
    else:
        finder = _play(options.fight_setup(source, seed, seconds, tunables, sets, bots, stand_in))
    lines = (json.dumps(asdict(blunder)) for blunder in finder.blunders) if as_json else _table(finder)
    for line in lines:
        say(line)


def _play(setup: "FightSetup") -> "BlunderFinder":
    from sandbox.blunders.finder import BlunderFinder
    from sandbox.match.match import Match

    ticks = max(1, round(setup.scenario.seconds * TICKS_PER_SECOND))
    with progress(setup.scenario.name, ticks) as advance:
        match = Match(setup.scenario, setup.tuning())
        finder = BlunderFinder.of_match(match)
        for _ in range(ticks):
            finder.note(match, match.step())
            advance()
    return finder


def _read(path: str, seconds: float | None) -> "BlunderFinder":
    from sandbox.blunders.finder import BlunderFinder
    from sandbox.replay.recording import open_replay

    with closing(open_replay(path)) as recording:
        ticks = recording.last_tick if seconds is None else min(recording.last_tick, round(seconds * TICKS_PER_SECOND))
        finder = BlunderFinder.of_recording(recording)
        with progress(recording.header.name, ticks) as advance:
            for tick in range(1, ticks + 1):
                if tick % TICKS_PER_SECOND == 0 or tick == ticks:
                    finder.read(recording, until=tick)
                advance()
    return finder


def _table(finder: "BlunderFinder") -> list[str]:
    found, seconds = finder.blunders, finder.tick * TICK_S
    if not found:
        return [f"No blunders in {seconds:g} s."]
    names, kinds = (max(len(getattr(each, field)) for each in found) for field in ("actor", "kind"))
    return [
        f"{'at, s':>8}  {'for, s':>6}  {'bot':{max(names, 3)}}  {'kind':{kinds}}  why",
        *(f"{b.t:8.1f}  {b.seconds:6.1f}  {b.actor:{max(names, 3)}}  {b.kind:{kinds}}  {b.why}" for b in found),
        "",
        f"{len(found)} blunder{'s' * (len(found) > 1)} in {seconds:g} s, {len(found) * 60 / seconds:.1f} a minute",
        *(f"{count:8}  {kind}" for kind, count in Counter(each.kind for each in found).most_common()),
    ]
