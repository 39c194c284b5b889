"""Frees finished fights. One is megabytes in few objects, so Python's collector would let many pile up."""

import gc

FIGHTS_A_SWEEP = 3


def free_finished_fights() -> None:
    gc.collect()
    # Numba's objects stay for good, and would make every collection take longer than a short fight.
    if not gc.get_freeze_count():
        gc.freeze()


class FightSweeper:
    """Frees the fights that restarts, seeks and edits leave behind. A sweep drops a frame, so it waits for a few."""

    def __init__(self) -> None:
        self._present: object = None
        self._count = 0

    def note(self, fight: object) -> None:
        """`fight` is the one in use, if any."""
        if fight is not None and fight is not self._present:
            self._present, self._count = fight, self._count + 1
            if self._count % FIGHTS_A_SWEEP == 0:
                gc.collect()
