"""What `shot` and `record` share: a scenario or a replay to draw, and the options that frame it."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sandbox.cli import options
from sandbox.cli.progress import progress
from sandbox.config.errors import InputError
from sandbox.config.messages import shown
from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.config.outputs import OutputKind, check_outputs

if TYPE_CHECKING:
    from sandbox.view.app.offscreen import OffscreenRenderer
    from sandbox.view.capture.framing import Framing
    from sandbox.view.state.playback import Playback

Source = Annotated[str, typer.Argument(metavar="SCENARIO", help="A shipped name, or a scenario, map or replay file.")]
Camera = Annotated[
    str | None,
    typer.Option("--camera", metavar="action|fixed|X,Y", help="Find the action, hold the whole map, or hold a place."),
]
Follow = Annotated[str | None, typer.Option("--follow", metavar="NAME", help="Follow this actor or vehicle.")]
Span = Annotated[float | None, typer.Option("--span", metavar="M", help="Show at least so many metres across.")]
Overlays = Annotated[
    list[str] | None,
    typer.Option(
        "--overlay",
        metavar="NAME",
        help="Such as cones, no_cones, recognition, states, routes, last_known, or one of the mode's. Repeatable.",
    ),
]
Hud = Annotated[bool, typer.Option("--hud/--no-hud", help="The heading, kill feed, call log and map.")]

_SPAN_M = (5, 20_000)


def framing_from(
    camera: str | None, follow: str | None, span: float | None, overlays: list[str] | None, hud: bool
) -> "Framing":
    if camera is not None and follow is not None:
        raise InputError("--camera and --follow both say where to look: give one of them")
    if span is not None and not _SPAN_M[0] <= span <= _SPAN_M[1]:
        raise InputError(f"--span wants {_SPAN_M[0]} to {_SPAN_M[1]:,} metres, not {span:g}")
    centre = None
    if camera is not None and camera not in ("action", "fixed"):
        try:
            x, y = map(float, camera.strip("[]() ").split(","))
            centre = x, y
        except ValueError:
            cause = f"--camera wants action, fixed or a place such as 40,25, not {shown(camera)}"
            raise InputError(f"{cause}; --follow NAME follows an actor") from None
    names = tuple(name.strip().replace("-", "_") for given in overlays or () for name in given.split(","))

    from sandbox.view.capture.framing import Framing

    return Framing(follow, camera == "fixed", centre, span, overlays=names, hud=hud)


@contextmanager
def fight_to_draw(
    source: str, output: tuple[Path, OutputKind], seconds: float | None, **changes: Any
) -> Iterator[tuple["Playback", float]]:
    """The fight at its beginning, and its length. `changes` are the other options of `fight_setup`."""
    options.load_modes(source, *changes["tunables"] or ())

    from sandbox.replay.recording import is_replay, open_replay
    from sandbox.replay.rerun import Rerun
    from sandbox.view.state.review import Review
    from sandbox.view.state.session import Session

    if not is_replay(source):
        setup = options.fight_setup(source, seconds=seconds, **changes)
        check_outputs(output)
        with closing(Session(setup)) as session:
            yield session, setup.scenario.seconds
        return
    options.check_replay_options(source, seconds, *changes.values())
    with closing(open_replay(source)) as recording:
        check_outputs(output)
        review = Review(Rerun(recording))
        review.catch_up(math.inf)
        yield review, min(recording.last_tick * TICK_S, math.inf if seconds is None else seconds)


def start_rendering(
    session: "Playback", start_s: float, size: tuple[int, int], framing: "Framing"
) -> "OffscreenRenderer":
    from sandbox.view.app.offscreen import OffscreenRenderer

    with progress(f"{session.title} to {start_s:g} s", round(start_s * TICKS_PER_SECOND)) as advance:
        return OffscreenRenderer(session, start_s, size, framing, advance)


def within(session: "Playback", option: str, seconds: float) -> float:
    """A scenario can be run on for as long as is asked, but a replay ends."""
    from sandbox.view.state.review import Review

    if isinstance(session, Review) and round(seconds * TICKS_PER_SECOND) > session.recording.last_tick:
        raise InputError(
            f"{option} is {seconds:g} s, and the replay ends at {session.recording.last_tick * TICK_S:.2f} s"
        )
    return seconds
