"""`botfeel play`."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import app, complain, say
from sandbox.cli.picture_options import check_target, parse_size
from sandbox.config.outputs import EVENT_LOG, EXPORT, TRACE, check_outputs
from sandbox.core.gc_pause import gc_paused

if TYPE_CHECKING:
    from sandbox.view.state.session import Session

_SHORT_FIGHT_S = 20.0


@app.command()
def play(
    scenario: options.ScenarioName = options.DEFAULT_SCENARIO,
    events: options.Events = None,
    trace: options.Trace = None,
    export_live: Annotated[
        Path | None,
        typer.Option("--export-live", metavar="F.json", help="Rewrite the tuned values in this file at each change."),
    ] = None,
    size: Annotated[str | None, typer.Option("--size", metavar="WxH", help="The window's size.")] = None,
    seed: options.Seed = None,
    seconds: options.Seconds = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
) -> None:
    """Open the window and fight. It closes by itself only if --seconds is given."""
    pixels = None if size is None else parse_size(size)
    if export_live:
        check_target(export_live, ".json", option="--export-live")
    # Starting up makes a great many objects and little garbage; sweeping them would add a tenth to the wait.
    with gc_paused():
        setup = options.fight_setup(scenario, seed, seconds, tunables, sets, bots, stand_in)
        check_outputs((events, EVENT_LOG), (trace, TRACE), (export_live, EXPORT))

        from sandbox.config.tuning.live_export import LiveExport
        from sandbox.view.app import window
        from sandbox.view.state.session import Session

        gc.freeze()
    gc.set_threshold(50_000)
    live = LiveExport(export_live, setup.tuning()) if export_live else None

    def start(last_s: float | None) -> Session:
        session = Session(setup, events, trace, last_s)
        session.live_export = live
        return session

    if window.has_display(or_dummy=seconds is not None):
        window.play(lambda: start(seconds), pixels)
    else:
        from sandbox.cli.headless import explain_the_wait
        from sandbox.core.compile_ahead import compile_ahead

        short = seconds or min(setup.scenario.seconds, _SHORT_FIGHT_S)
        complain(f"There is no display, so {short:g} s of {setup.scenario.name} will run without a window.")
        compile_ahead(explain_the_wait)
        _play_unseen(start(None), short, pixels or window.SIZE)
    if live:
        live.close()


def _play_unseen(session: "Session", seconds: float, size: tuple[int, int]) -> None:
    from sandbox.cli.commands.shot import take_shot
    from sandbox.cli.headless import Outcome, describe
    from sandbox.cli.tick_timer import TickTimer
    from sandbox.expectations.judge import Judge
    from sandbox.view.capture.pictures import unused_picture_name

    setup, path, judge = session.setup, unused_picture_name(), Judge(session.match)
    if live := session.live_export:
        session.watchers.append(lambda match, inputs, happened: live.follow(match.tuning))
    timer = TickTimer()
    session.stepper = timer.step
    session.watchers.append(lambda match, inputs, happened: judge.note(match, happened))
    with timer.listening():
        take_shot(session, seconds, size, path)
    session.logs.require_complete()
    timing = timer.milliseconds()
    say(describe(setup, Outcome(session.match.summary() | {"tick_ms": timing}, judge.findings(), judge.measurements)))
    say(f"Saved a picture of it as {path}")
