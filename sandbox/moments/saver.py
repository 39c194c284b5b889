"""Saves one moment of a recording, and checks the very text that will be written."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sandbox.blunders.detector import Blunder
from sandbox.blunders.finder import BlunderFinder
from sandbox.config.behaviours import using
from sandbox.config.errors import InputError
from sandbox.config.game_file.files import shipped_games
from sandbox.config.limits import MAX_FILE_BYTES
from sandbox.config.messages import counted, shown, suggest
from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.config.outputs import sealed
from sandbox.config.scenario.links import game_file, link_to
from sandbox.config.scenario.scenario_files import parse_scenario, scenario_text
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.config.validation import validate
from sandbox.match.inputs import Input, Reload, Tune
from sandbox.match.match import Match
from sandbox.match.saved_state.graph import MisfitError
from sandbox.moments.capture import TunablesFiles, outline_of, with_state, without
from sandbox.moments.rehearsal import ALIKE_M, Rehearsal, Work, rehearse
from sandbox.replay.recorder import FRAME_EVERY_TICKS
from sandbox.replay.recording import format_tick
from sandbox.replay.rerun import Rerun

FIRE = "fire"
CHECKED_S = 5
FIRES_WITHIN_S = 3
LEADS_S = (1, 3, 6, 12, 21)
"""How long before a blunder its test may begin. A fix needs time to act, and some blunders show only by what led up."""
_LONGEST_BLUNDER_S, _AFTER_BLUNDER_S = 10, 2
_MAX_TRIALS = 24
_SEEK_S = 0.02


@dataclass(frozen=True)
class Request:
    """Which moment to save, and what to make of it."""

    tick: int
    actor: str | None = None
    """The bot that an expectation and a cut are about."""
    expect: str | None = None
    """`FIRE`, or the kind of blunder that the bot must not make, which may be `any`."""
    until_s: float = 0.0
    """When that blunder ended in the recording, if it is known to happen."""
    cut: bool = False

    @property
    def is_against_blunders(self) -> bool:
        return self.expect not in (None, FIRE)

    @classmethod
    def against(cls, blunder: Blunder) -> "Request":
        until_s = blunder.t + min(blunder.seconds, _LONGEST_BLUNDER_S)
        return cls(round(blunder.t * TICKS_PER_SECOND), blunder.actor, blunder.kind, until_s)


@dataclass(frozen=True)
class SavedMoment:
    """A file's content, and what was found when it was run."""

    content: bytes
    stem: str
    """A name for the file."""
    findings: list[str]
    is_faithful: bool
    """Whether it goes on as the fight did."""


class MomentSaver:
    """Makes the text of a saved moment for a file in `folder`. Its work raises `InputError`."""

    def __init__(self, rerun: Rerun, files: TunablesFiles, folder: Path) -> None:
        self._rerun, self._files, self._folder = rerun.fork(), files, folder

    def save(self, request: Request) -> Work[SavedMoment]:
        starts = _starts(request)
        for tick in starts:
            if tick != starts[-1] and not (yield from self._shows_blunder(request, tick)):
                continue
            whole, seen, findings, is_faithful = yield from self._capture(replace(request, tick=tick))
            if seen.failures:
                break
        if request.cut and request.actor:
            alike_s = request.until_s - tick * TICK_S if request.until_s else FIRES_WITHIN_S
            whole, seen, finding = yield from self._cut(whole, seen, request.actor, round(alike_s * TICKS_PER_SECOND))
            findings.append(finding)
        if whole.expect:
            findings.append(f"The test fails: {seen.failures[0]}." if seen.failures else "The test passes already.")
        about = [request.actor, request.expect] if request.expect else [whole.name, f"{int(tick * TICK_S)}s"]
        stem = re.sub(r"[\W_]+", "-", "-".join(map(str, about)).replace("[B]", "")).strip("-").lower()[:60]
        return SavedMoment(self._content(whole), stem or "moment", findings, is_faithful)

    def _shows_blunder(self, request: Request, start: int) -> Work[bool]:
        """Whether the recording shows it to someone who looks only from this tick. That is quicker than running it."""
        recording = self._rerun.recording
        finder = BlunderFinder(recording.stage, recording.frame_at(start))
        end = min(round((request.until_s + _AFTER_BLUNDER_S) * TICKS_PER_SECOND), recording.last_tick)
        while finder.tick < end:
            finder.read(recording, _SEEK_S, end)
            yield "Looking for what led up to it"
        return any((one.actor, one.kind) == (request.actor, request.expect) for one in finder.blunders)

    def _capture(self, request: Request) -> Work[tuple[Scenario, Rehearsal, list[str], bool]]:
        while self._rerun.match_at(request.tick, _SEEK_S) is None:
            if not self._rerun.reaches(request.tick):
                cause = self._rerun.mismatch or f"nothing is recorded at {format_tick(request.tick)}"
                raise InputError(f"This moment cannot be saved: {cause}.")
            yield "Going to the moment"
        match, recording = self._rerun.take(request.tick), self._rerun.recording
        self._behaviours = match.world.game.behaviours
        outline = _with_expectation(outline_of(match, self._files), request)
        ticks = _checked_ticks(outline)
        last = min(request.tick + ticks, recording.last_tick)
        inputs = [recording.inputs_of(tick) for tick in range(request.tick + 1, last + 1)]
        findings = [f"It begins {match.time:.2f} s into the fight."]
        try:
            scenario = with_state(outline, match, inputs)
        except MisfitError as misfit:
            scenario = outline
            findings.append(f"Only its outline is saved, and not its exact state, as {misfit}.")
        yield (doing := "Checking that it goes on as it did")
        scenario = self._reread(scenario)
        seen = yield from rehearse(self._begin(scenario), ticks, doing, request.actor)
        parted_s = seen.parts_from((yield from rehearse(match, ticks, doing, inputs=inputs)))
        if parted_s is None:
            findings.append(f"The next {ticks * TICK_S:.0f} s go exactly as they did.")
        else:
            findings.append(f"It does not go on as it did, from {parted_s:.2f} s on{_cause(inputs, parted_s)}.")
        return scenario, seen, findings, parted_s is None

    def _cut(self, whole: Scenario, seen: Rehearsal, actor: str, alike: int) -> Work[tuple[Scenario, Rehearsal, str]]:
        """Keep more and more of the nearest bots until that is enough, and then try without ever fewer at a time.

        It is enough if the bot does as it did for the first `alike` ticks.
        """
        others = [one.name for one in whole.actors if one.control == "bot" and one.name != actor]
        others.sort(key=lambda name: seen.nearest.get(name, math.inf))
        ticks, kept, tried = _checked_ticks(whole), others, 0

        def attempt(names: list[str]) -> Work[None]:
            nonlocal kept, tried
            tried += 1
            yield (doing := f"Trying it with {counted(len(names) + 1, 'bot')}")
            with suppress(InputError):
                trial = yield from rehearse(self._begin(without(whole, {*others} - {*names})), ticks, doing, actor)
                kept = names if trial.is_like(seen, alike) else kept

        count = 0
        while count < len(kept):
            yield from attempt(others[:count])
            count = count * 2 or 1
        size = len(kept) // 2
        while size:
            for group in [kept[start : start + size] for start in reversed(range(0, len(kept), size))]:
                if tried < _MAX_TRIALS:
                    yield from attempt([name for name in kept if name not in group])
            size //= 2
        if kept == others:
            return whole, seen, f"No bot was found that can be left out without changing what {actor} does."
        cut = without(whole, {*others} - {*kept})
        # Saved again, it holds nothing of those who are gone.
        if cut.moment and cut.moment.state:
            cut = self._reread(with_state(cut, self._begin(cut)))
        trial = yield from rehearse(self._begin(cut), ticks, "Checking what is left", actor)
        same = f"keeps within {ALIKE_M:g} m of what it did for {alike * TICK_S:.1f} s"
        finding = f"Cut down to {len(kept) + 1} of {len(others) + 1} bots, {actor} "
        return cut, trial, f"{finding}{same if trial.is_like(seen, alike) else 'does not do as it did'}."

    def _begin(self, scenario: Scenario) -> Match:
        """As `botfeel run` would, with the tunables files as they are now."""
        names, values = self._files.names, scenario.game.tunables.accepted(self._files.values)
        return Match(scenario, Tuning(values | scenario.values_over(values, names), scenario.game))

    def _content(self, scenario: Scenario) -> bytes:
        """A game file is named and not copied, so that a fix in it reaches the moment."""
        game_name = link_to(game_file(scenario), shipped_games(), self._folder)
        text = scenario_text(scenario.model_copy(update={"name": "scenario"}), None, game_name, self._folder)
        content = sealed(f"# A moment saved by Botfeel. `botfeel run` tests it, and `botfeel play` plays it.\n{text}")
        if len(content) > MAX_FILE_BYTES:
            raise InputError(f"This moment would be larger than the limit of {MAX_FILE_BYTES // 2**20} MB.")
        return content

    def _reread(self, scenario: Scenario) -> Scenario:
        with using(self._behaviours.folder):
            reread = parse_scenario(self._content(scenario), self._folder)
        return reread.with_behaviours(self._behaviours).model_copy(update={"name": scenario.name})


def _starts(request: Request) -> list[int]:
    """Blunders are found from stored frames, so their tests begin on one."""
    if not request.until_s:
        return [request.tick]
    ticks = (max(request.tick - lead_s * TICKS_PER_SECOND, 0) for lead_s in LEADS_S)
    return [*dict.fromkeys(tick - tick % FRAME_EVERY_TICKS for tick in ticks)]


def _with_expectation(outline: Scenario, request: Request) -> Scenario:
    bots = [actor.name for actor in outline.actors]
    if request.actor is not None and request.actor not in bots:
        raise InputError(f"no soldier is named {shown(request.actor)} at that moment; {suggest(request.actor, bots)}")
    changes: dict[str, Any] = {}
    if request.expect == FIRE:
        expected = {"event": "shot", "actor": request.actor, "between": (0, FIRES_WITHIN_S)}
        changes = {"seconds": FIRES_WITHIN_S, "expect": [expected]}
    elif request.expect:
        seconds = max(math.ceil(request.until_s - request.tick * TICK_S + _AFTER_BLUNDER_S), CHECKED_S)
        changes = {"seconds": seconds, "expect": [{"blunder": request.expect, "actor": request.actor, "count": 0}]}
    return validate(Scenario, outline.given() | changes)


def _checked_ticks(scenario: Scenario) -> int:
    return round((scenario.seconds if scenario.expect else CHECKED_S) * TICKS_PER_SECOND)


def _cause(inputs: list[list[Input]], parted_s: float) -> str:
    earlier = (one for given in inputs[: round(parted_s * TICKS_PER_SECOND)] for one in given)
    is_changed = any(isinstance(one, Tune | Reload) for one in earlier)
    return ", as a tunable or a behaviour was changed after it, and such changes are not saved" * is_changed
