"""`botfeel shot`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import filming, options
from sandbox.cli.app import app, say
from sandbox.cli.picture_options import Size, check_target, parse_size
from sandbox.config.outputs import PICTURE

if TYPE_CHECKING:
    from sandbox.view.capture.framing import Framing
    from sandbox.view.state.playback import Playback


@app.command()
def shot(
    scenario: filming.Source,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="F.png", help="The picture to write.")],
    at: Annotated[float | None, typer.Option("--at", metavar="S", help="The moment; by default, the end.")] = None,
    size: Size = "1600x900",
    camera: filming.Camera = None,
    follow: filming.Follow = None,
    span: filming.Span = None,
    overlays: filming.Overlays = None,
    hud: filming.Hud = True,
    seed: options.Seed = None,
    seconds: options.Seconds = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
) -> None:
    """Save a picture of a fight or a replay. Needs no display."""
    pixels = parse_size(size)
    options.check_seconds("--at", at)
    check_target(output, ".png", ".jpg", ".jpeg")
    framing = filming.framing_from(camera, follow, span, overlays, hud)
    changes = {"seed": seed, "tunables": tunables, "sets": sets, "bots": bots, "stand_in": stand_in}
    with filming.fight_to_draw(scenario, (output, PICTURE), seconds, **changes) as (session, length):
        take_shot(session, filming.within(session, "--at", length if at is None else at), pixels, output, framing)
    say(f"Saved {output}")


def take_shot(
    session: "Playback", seconds: float, size: tuple[int, int], path: Path, framing: "Framing | None" = None
) -> None:
    from sandbox.view.capture.framing import Framing
    from sandbox.view.capture.pictures import save_picture
    from sandbox.view.capture.provenance import provenance

    try:
        save_picture(
            filming.start_rendering(session, seconds, size, framing or Framing()).picture(), path, provenance(session)
        )
    finally:
        session.close()
