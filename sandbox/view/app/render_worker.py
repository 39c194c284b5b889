"""The process that renders a window's film from its replay, so that the window drops no frame for it.

It reads a `FilmJob` from standard input, in parts, and starts when that closes. So if the window is killed while it
is filming, the film is still made, up to the replay's end.
"""

import ctypes
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec

from sandbox.view.capture.film_process import FilmJob

FPS = 30
_LONGEST_GAP_S = 1.5


def render_film(job: FilmJob) -> None:
    from itertools import pairwise

    from sandbox.config.names import TICK_S
    from sandbox.replay.recording import open_replay
    from sandbox.replay.rerun import Rerun
    from sandbox.view.app.film import Film
    from sandbox.view.app.offscreen import OffscreenRenderer
    from sandbox.view.capture.framing import Framing
    from sandbox.view.state.review import Review

    with closing(open_replay(job.replay)) as recording:
        end = recording.last_tick if job.end is None else min(job.end, recording.last_tick)
        start_s, end_s = min(job.start, end) * TICK_S, end * TICK_S
        path = tuple({place[0]: place for place in sorted(job.path) if start_s <= place[0] <= end_s}.values())
        # After a jump on the timeline, the window's camera has not been through all of the film.
        whole = all(b - a <= _LONGEST_GAP_S for a, b in pairwise([start_s, *(place[0] for place in path), end_s]))
        review = Review(Rerun(recording))
        review.catch_up(float("inf"))
        known = job.follow in recording.frame_at(min(job.start, end)).names
        framing = Framing(
            job.follow if known else None, path=path if whole else (), overlays=job.overlays, show_all=job.show_all
        )
        renderer = OffscreenRenderer(review, start_s, job.size, framing)
        Film(renderer, Path(job.output), FPS).write(max(round((end_s - start_s) * FPS), 1))


def _lower_priority() -> None:
    """Not before the job is read, or the window would wait at a full pipe for a process that gets no time."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, subprocess.IDLE_PRIORITY_CLASS)
    else:
        os.nice(19)


def main() -> None:
    parts = [msgspec.json.decode(line, type=FilmJob) for line in sys.stdin.buffer if line.endswith(b"\n")]
    if not parts:
        return
    _lower_priority()

    from sandbox.config.errors import InputError

    job = msgspec.structs.replace(parts[-1], path=tuple(place for part in parts for place in part.path))
    try:
        render_film(job)
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
