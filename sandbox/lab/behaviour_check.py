"""Tries a folder of behaviours in short fights, for `botfeel check`."""

from collections.abc import Iterator
from pathlib import Path

from sandbox.config.behaviours import BehaviourError, Behaviours, using
from sandbox.config.errors import InputError
from sandbox.config.messages import counted
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.file_kinds import kind_of
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.config.yaml.reader import read_yaml
from sandbox.core.events.common import StateChange
from sandbox.match.frame import take_frame
from sandbox.match.match import Match
from sandbox.match.snapshot import SNAPSHOT_EVERY_TICKS, Snapshot
from sandbox.plugins.loader import folder_of
from sandbox.plugins.sources import read_sources
from sandbox.plugins.validation import unknown_classes

_USUAL_TRIAL = "tower"
_LONGEST_S = 30


class BehaviourCheck:
    """Loads a folder, and runs it in its own scenarios and a shipped one. Loading raises `InputError`."""

    def __init__(self, path: Path) -> None:
        self._path, self._sources = path, read_sources([path])
        self._version = folder_of(self._sources).newest
        self._entered: set[str] = set()
        faults: list[InputError] = [*self._version.hazards]
        scenarios = list(self._scenarios(faults))
        # A class need only be in one of the games that the folder is for.
        unknown = [{(e.file, e.line): e for e in unknown_classes(scenario.game)} for scenario in scenarios]
        faults += [error for at, error in unknown[0].items() if all(at in others for others in unknown)]
        for scenario in scenarios:
            faults += self._try(scenario)
        self.faults = list({(fault.file, fault.line): str(fault) for fault in reversed(faults)}.values())[::-1]
        self._fights = len(scenarios)

    @property
    def description(self) -> str:
        version = self._version
        counts = {"interrupt": version.interrupts, "tunable": version.keys, "event": version.events}
        parts = [counted(len(things), name) for name, things in (counts | {"mode": version.modes}).items() if things]
        parts += [f"{counted(len(version.switched_off), 'behaviour')} switched off"] * bool(version.switched_off)
        idle = [one.name for one in version.interrupts if not self._entered & {state.name for state in one.to}]
        untried = f"; no bot entered the states of {', '.join(idle)}" if idle else ""
        return f"{', '.join(parts) or 'no behaviour yet'}, run in {counted(self._fights, 'fight')}{untried}"

    def _scenarios(self, faults: list[InputError]) -> Iterator[Scenario]:
        with using(self._version.folder):
            for file in sorted(self._path.glob("*.y*ml")):
                try:
                    if kind_of(read_yaml(file), unsure="tunables") == "scenario":
                        yield load_scenario(file)
                except InputError as error:
                    faults.append(error)
            yield load_scenario(_USUAL_TRIAL).model_copy(update={"stand_in": "regular", "seconds": 20})

    def _try(self, scenario: Scenario) -> list[BehaviourError]:
        """Run the fight, and beside it a second one that is replaced by a copy of itself, as a rewind would."""
        first, second = self._begin(scenario, self._fresh()), self._begin(scenario, self._fresh())
        faults, whole = first.bot_manager.user_code.faults, min(scenario.seconds, _LONGEST_S) * TICKS_PER_SECOND
        while first.tick < whole and not faults:
            self._note(first)
            if faults:
                break
            second.step(strict=False)
            if second.tick % SNAPSHOT_EVERY_TICKS == 0:
                try:
                    snapshot = Snapshot(second)
                except BehaviourError as error:
                    return [error]
                # Whatever a behaviour keeps outside the fight is now ahead of the copy.
                for _ in range(TICKS_PER_SECOND):
                    second.step(strict=False)
                second = snapshot.restore()
            if first.digest != second.digest:
                return [] if self._version.hazards else [self._divergence(scenario, first, second)]
        return list(faults.values())

    def _fresh(self) -> Behaviours:
        return folder_of(self._sources).newest

    def _begin(self, scenario: Scenario, version: Behaviours) -> Match:
        return Match(scenario, Tuning(scenario.values, scenario.game.with_behaviours(version)))

    def _note(self, match: Match) -> None:
        changes = (event for event in match.step(strict=False) if isinstance(event, StateChange))
        self._entered.update(change.to.partition("/")[0] for change in changes)
        if match.tick % TICKS_PER_SECOND == 1:
            take_frame(match, match.mode.overlays)
            for team in match.world.game.teams:
                match.mode.score(team)

    def _divergence(self, scenario: Scenario, *matches: Match) -> BehaviourError:
        cause = f"is not deterministic: two runs of {scenario.name} with one seed differ after {matches[0].time:.2f} s"
        cause += ". Draw from `bot.rng`, keep state on `self` or a board, and never depend on the order of a set"
        for match in matches:
            for machine in match.bot_manager.machines.values():
                if machine.states and (suspect := match.bot_manager.user_code.owns(machine.following)):
                    return self._version.error_in(suspect.check, f"{suspect.name} {cause}")
        return BehaviourError(f"a behaviour {cause}", self._path)
