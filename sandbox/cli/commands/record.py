"""`botfeel record`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import filming, options
from sandbox.cli.app import app, complain, say
from sandbox.cli.picture_options import check_target, parse_size
from sandbox.cli.progress import progress
from sandbox.config.errors import InputError
from sandbox.config.outputs import FILM

if TYPE_CHECKING:
    from sandbox.view.app.offscreen import OffscreenRenderer

_INTERRUPTED = 130
# Browsers slow down any GIF frame that is shorter than 2/100 s.
_MAX_GIF_FPS = 50


@app.command()
def record(
    scenario: filming.Source,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="F.mp4", help="An .mp4, .webm or .gif to write.")],
    size: Annotated[str | None, typer.Option("--size", metavar="WxH", help="1280x720, or 640x360 for a GIF.")] = None,
    fps: Annotated[
        int | None, typer.Option("--fps", metavar="N", min=1, max=240, help="Frames a second: 30, or 20 for a GIF.")
    ] = None,
    start: Annotated[float, typer.Option("--from", metavar="S", help="Begin at this fight time.")] = 0,
    end: Annotated[float | None, typer.Option("--to", metavar="S", help="End at this fight time.")] = None,
    camera: filming.Camera = None,
    follow: filming.Follow = None,
    span: filming.Span = None,
    overlays: filming.Overlays = None,
    hud: filming.Hud = True,
    sound: Annotated[bool, typer.Option("--sound/--no-sound", help="The fight's sound. A GIF has none.")] = True,
    seed: options.Seed = None,
    seconds: options.Seconds = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
) -> None:
    """Save a video of a fight or a replay, as long as the fight. Needs no display."""
    check_target(output, ".mp4", ".webm", ".gif")
    gif = output.suffix.lower() == ".gif"
    pixels, fps = parse_size(size or ("640x360" if gif else "1280x720")), fps or (20 if gif else 30)
    if not gif and (pixels[0] % 2 or pixels[1] % 2):
        raise InputError(f"--size wants an even width and height for a video, not {size}")
    if gif and fps > _MAX_GIF_FPS:
        raise InputError(f"--fps wants at most {_MAX_GIF_FPS} for a GIF, not {fps}")
    options.check_seconds("--from", start)
    options.check_seconds("--to", end)
    framing = filming.framing_from(camera, follow, span, overlays, hud)
    changes = {"seed": seed, "tunables": tunables, "sets": sets, "bots": bots, "stand_in": stand_in}
    with filming.fight_to_draw(scenario, (output, FILM), seconds, **changes) as (session, length):
        end = filming.within(session, "--to", length if end is None else end)
        if start >= end:
            raise InputError(f"--from wants a time before the film's end at {end:g} s, not {start:g}")
        renderer = filming.start_rendering(session, start, pixels, framing)
        _film(renderer, output, max(round((end - start) * fps), 1), fps, sound)
    say(f"Saved {output}")


def _film(renderer: "OffscreenRenderer", output: Path, count: int, fps: int, sound: bool) -> None:
    from sandbox.view.app.film import Film

    film = Film(renderer, output, fps, sound)
    try:
        with progress(output.name, count) as advance:
            film.write(count, advance)
    except KeyboardInterrupt:
        complain(f"Stopped. {output} holds the first {film.video.count / fps:.1f} s.")
        raise typer.Exit(_INTERRUPTED) from None
