"""Re-simulates a recording, to verify it and to get the whole match, with the bots' state, at any tick."""

import math
import time
from collections.abc import Callable

from sandbox.config.behaviours import HOW_TO_PASS
from sandbox.config.build import physics_version
from sandbox.config.errors import InputError
from sandbox.config.messages import listed, shown
from sandbox.match.inputs import Reload
from sandbox.match.match import Match
from sandbox.replay.event_codec import unpack_inputs
from sandbox.replay.keyframes import MAX_BYTES, Keyframes
from sandbox.replay.recording import Recording, format_tick


class Rerun:
    """Runs a recording's inputs through a new match, and compares the digests with the recorded ones."""

    def __init__(self, recording: Recording, rewindable: bool = True) -> None:
        """If `rewindable`, it keeps keyframes. Without them, every seek backward starts from the beginning."""
        self.recording, self.keyframes = recording, Keyframes(most_bytes=MAX_BYTES * rewindable)
        self.verified = -1
        """Up to this tick, re-simulation is known to give the recorded fight."""
        self.mismatch: str | None = None
        """Why re-simulation differs from the recording after `verified`, once that is known."""
        self._verifier: Match | None = None
        """The match that runs ahead to check the digests."""
        self._cursor: Match | None = None
        """The match that `match_at` returns."""
        self._began_at = 0
        self._versions: set[str] = set()
        """The digests of the behaviours that the recording has reloaded so far."""

    def fork(self) -> "Rerun":
        """Return one that knows what this one knows, and whose seeking leaves this one's match alone."""
        other = Rerun(self.recording)
        other.keyframes = self.keyframes.until(self.recording.last_tick)
        other.verified, other.mismatch = self.verified, self.mismatch
        return other

    def reaches(self, tick: int) -> bool:
        """Return False once it is known that `match_at` can never give this tick."""
        return 0 <= tick <= (self.verified if self.mismatch else self.recording.last_tick)

    def match_at(self, tick: int, budget_s: float = math.inf) -> Match | None:
        """Return the match at this tick. Read it but do not step it; it is valid until the next call.

        Returns None if the tick is out of reach, or was not reached within `budget_s` of real time. In the second case,
        the next call continues the work.
        """
        stop_at = time.perf_counter() + budget_s
        if not self.reaches(tick) or not self.verify(tick, budget_s):
            return None
        snapshot = self.keyframes.before(tick)
        start = snapshot.tick if snapshot else 0
        # Stepping on is quicker than restoring, for a short way.
        if self._cursor is None or not start - 30 <= self._cursor.tick <= tick:
            self._cursor, self._began_at = snapshot.restore() if snapshot else self.recording.begin(), start
        while self._cursor.tick < tick:
            if not self._step(self._cursor):
                self.verified, self._cursor = min(self.verified, self._began_at), None
                return None
            if self._cursor.tick < tick and time.perf_counter() > stop_at:
                return None
        return self._cursor

    def take(self, tick: int) -> Match:
        """Return a match at this tick that the caller may step. Raises `InputError` if the tick is out of reach."""
        match, self._cursor = self.match_at(tick), None
        if match is None:
            raise InputError(
                f"branching is unavailable: {self.mismatch or f'nothing is recorded at {format_tick(tick)}'}"
            )
        return match

    def verify(
        self, until: int | None = None, budget_s: float = math.inf, each_tick: Callable[[], None] = lambda: None
    ) -> bool:
        """Check the digests up to a tick, or to the end. Return False if one differs or `budget_s` runs out."""
        until, stop_at = self.recording.last_tick if until is None else until, time.perf_counter() + budget_s
        if self.verified < 0 and not self.mismatch:
            self._begin()
        while self._verifier and self.verified < until and not self.mismatch and time.perf_counter() < stop_at:
            if self._step(self._verifier) and self.recording.next_digest(self._verifier.tick) == self._verifier.tick:
                self.verified = self._verifier.tick
            each_tick()
        return self.verified >= until

    def reproduce_fault(self) -> None:
        """Run the tick in which the recorded internal error came. If that error is still there, this raises it."""
        if fault := self.recording.fault:
            last, verifier, self._verifier = self.recording.last_tick, self._verifier, None
            match = verifier if verifier and verifier.tick == last else self.take(last)
            match.step([given for _, given in unpack_inputs(fault.inputs)])

    def _begin(self) -> None:
        if (names := self.recording.opening.behaviours.names) and not self.recording.game.behaviours.sources:
            self.mismatch = f"it needs the behaviour {listed([*map(shown, names)])} to run again: {HOW_TO_PASS}"
            return
        try:
            self._verifier = self.recording.begin()
        except InputError as error:
            self.mismatch = f"this release cannot run its scenario ({error.cause})"
        else:
            if self._digest_matches(self._verifier):
                self.verified = 0

    def _step(self, match: Match) -> bool:
        try:
            inputs = self.recording.inputs_of(match.tick + 1)
            self._versions.update(given.digest for given in inputs if isinstance(given, Reload))
            # A behaviour that failed in the recorded fight fails again, and is switched off again.
            match.step(inputs, strict=False)
        # A foreign file's inputs can upset a fight in any way, and the stored frames must still play.
        except Exception as error:
            cause = error.cause if isinstance(error, InputError) else repr(error)
            self.mismatch = f"re-simulation fails at {format_tick(match.tick)} ({cause[:200]})"
            return False
        if not self._digest_matches(match):
            return False
        self.keyframes.offer(match)
        return True

    def _digest_matches(self, match: Match) -> bool:
        if self.recording.digest_at(match.tick) in (None, match.digest):
            return True
        self.mismatch = f"re-simulation no longer matches the recording at {format_tick(match.tick)}"
        if (pymunk := self.recording.header.pymunk) not in ("", physics_version()):
            self.mismatch += f" (it was recorded with pymunk {shown(pymunk)}, and this is {shown(physics_version())})"
        elif recorded := {self.recording.opening.behaviours.digest, *self._versions} - {""}:
            folder = self.recording.game.behaviours.folder
            same = folder and recorded <= folder.versions.keys()
            cause = (
                "a behaviour is not deterministic" if same else "it was recorded with another version of the behaviours"
            )
            self.mismatch += f" ({cause})"
        return False
