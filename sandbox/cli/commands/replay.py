"""`botfeel replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import BAD_INPUT, FAILED, app, complain, say
from sandbox.cli.picture_options import parse_size
from sandbox.cli.progress import progress
from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND

if TYPE_CHECKING:
    from sandbox.replay.recording import Recording


@app.command()
def replay(
    file: Annotated[Path | None, typer.Argument(metavar="F", help="A replay; with none, the last one played.")] = None,
    verify: Annotated[
        bool, typer.Option("--verify", help="Read it all and re-simulate it, with no window; exit 1 if it differs.")
    ] = False,
    at: Annotated[float | None, typer.Option("--at", metavar="S", help="Open it paused at this moment.")] = None,
    size: Annotated[str | None, typer.Option("--size", metavar="WxH", help="The window's size.")] = None,
    behaviours: options.Behaviours = None,
) -> None:
    """Open a replay, to scrub through it or branch from it."""
    pixels = None if size is None else parse_size(size)
    options.check_seconds("--at", at)
    options.load_modes()

    from contextlib import closing

    from sandbox.replay.library import newest
    from sandbox.replay.recording import open_replay

    path = file or newest()
    with closing(open_replay(path)) as recording:
        if verify:
            _verify(recording, path)
            return

        from sandbox.replay.rerun import Rerun
        from sandbox.view.app import window
        from sandbox.view.state.review import Review

        if not window.has_display():
            raise InputError("there is no display to show it on; --verify needs none", path)

        def review() -> Review:
            opened = Review(Rerun(recording), round((at or 0) * TICKS_PER_SECOND))
            opened.paused = at is not None
            return opened

        window.play(review, pixels)


def _verify(recording: "Recording", path: Path) -> None:
    from sandbox.replay.recording import format_tick
    from sandbox.replay.rerun import Rerun

    rerun, header, last = Rerun(recording, rewindable=False), recording.header, recording.last_tick
    with progress(header.name, last) as advance:
        recording.read_through()
        matches = rerun.verify(each_tick=advance)
    if not matches:
        complain(f"{path}: {rerun.mismatch}.")
        build = f" (build {header.build}, pymunk {header.pymunk})" if header.build else ""
        complain(f"It was recorded by Botfeel {header.release}{build} on {header.platform}.")
        complain("It can still be watched, but branching is unavailable from there on.")
        raise typer.Exit(FAILED)
    digest = f", digest {known}" if (known := recording.digest_at(last)) else ""
    say(f"{path}: verified {header.name}, seed {header.seed}, {format_tick(last)}{digest}")
    for pin in recording.pins:
        if pin.kind == "bookmark":
            say(f"  {format_tick(pin.tick)}  {pin.text or 'bookmark'}")
    if recording.fault:
        say(f"It ends in an internal error, {recording.fault.error}. Running that tick again.")
        rerun.reproduce_fault()
        say("The tick ran with no error.")
    if recording.damage:
        raise typer.Exit(BAD_INPUT)
