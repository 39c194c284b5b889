"""`botfeel moment`."""

from contextlib import closing
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import app, say
from sandbox.cli.progress import progress
from sandbox.config.disk import explained, write_atomically
from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.outputs import MOMENT, check_outputs

if TYPE_CHECKING:
    from sandbox.config.scenario.setup import FightSetup
    from sandbox.moments.saver import Request
    from sandbox.replay.rerun import Rerun

_LOOKED_ON_S = 12
"""How far past the moment the fight is needed, to see the end of a blunder and what the player did."""
_NEAR_S = 0.5


class Expect(StrEnum):
    """What `--expect` can ask of the bot."""

    FIRE = "fire"
    NO_BLUNDER = "no-blunder"


@app.command()
def moment(
    source: options.ScenarioOrReplay,
    at: Annotated[float, typer.Option("--at", metavar="S", help="The time of the moment.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="F.yaml", help="The scenario to write.")],
    actor: Annotated[str | None, typer.Option("--actor", metavar="NAME", help="The bot that it is about.")] = None,
    expect: Annotated[
        Expect | None, typer.Option("--expect", help="That the bot fires within 3 s, or makes no such blunder.")
    ] = None,
    cut: Annotated[bool, typer.Option("--cut", help="Keep only the bots that matter to that one.")] = False,
    seed: options.Seed = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
) -> None:
    """Save a moment of a fight, with all that the bots knew, as a scenario that goes on from there."""
    options.check_seconds("--at", at)
    options.load_modes(source, *tunables or ())

    from sandbox.moments.capture import TunablesFiles
    from sandbox.moments.rehearsal import finish
    from sandbox.moments.saver import MomentSaver
    from sandbox.replay.recording import is_replay, open_replay
    from sandbox.replay.rerun import Rerun

    if actor is None and (expect is Expect.FIRE or (cut and not expect)):
        raise InputError("--expect fire and --cut are about one bot: name it with --actor")
    if is_replay(source):
        options.check_replay_options(source, None, seed, tunables, sets, bots, stand_in)
        check_outputs((output, MOMENT))
        rerun = Rerun(open_replay(source))
        files = TunablesFiles.read(rerun.recording.game)
    else:
        setup = options.fight_setup(source, seed, None, tunables, sets, bots, stand_in)
        check_outputs((output, MOMENT))
        rerun, files = _record(setup, at + _LOOKED_ON_S), TunablesFiles(setup.file_names, setup.file_values)
    with closing(rerun.recording):
        request = replace(_request(rerun, at, actor, expect), cut=cut)
        saved = finish(MomentSaver(rerun, files, output.parent).save(request))
    with explained(output, "written"):
        write_atomically(output, saved.content)
    say("\n".join([f"Saved {output}", *(f"  {finding}" for finding in saved.findings)]))


def _record(setup: "FightSetup", seconds: float) -> "Rerun":
    from sandbox.match.match import Match
    from sandbox.replay.recorder import Recorder

    recorder, ticks = Recorder.begin(Match(setup.scenario, setup.tuning())), round(seconds * TICKS_PER_SECOND)
    with progress(setup.scenario.name, ticks) as advance:
        for _ in range(ticks):
            recorder.note((), recorder.match.step())
            advance()
    recorder.flush()
    return recorder.rerun


def _request(rerun: "Rerun", at: float, actor: str | None, expect: Expect | None) -> "Request":
    from sandbox.blunders.finder import BlunderFinder
    from sandbox.config.scenario.expectation_spec import ANY_BLUNDER
    from sandbox.moments.saver import FIRE, Request

    tick = round(at * TICKS_PER_SECOND)
    if expect is not Expect.NO_BLUNDER:
        return Request(tick, actor, expect and FIRE)
    finder = BlunderFinder.of_recording(rerun.recording)
    finder.read(rerun.recording, until=tick + _LOOKED_ON_S * TICKS_PER_SECOND)
    there = [one for one in finder.blunders if actor in (None, one.actor) and one.t - _NEAR_S <= at <= one.end]
    if there:
        return Request.against(min(there, key=lambda one: abs(one.t - at)))
    if actor is None:
        raise InputError(f"no bot blunders at {at:g} s; `botfeel blunders` lists the times at which one does")
    return Request(tick, actor, ANY_BLUNDER)
