"""Runs one fight, tick by tick, with no window."""

import copy
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from sandbox.api.actors import USUAL_REACH_M, ActorState, changed, state_of
from sandbox.api.scenarios import load_scenario
from sandbox.config.behaviours import BehaviourError
from sandbox.config.errors import InputError
from sandbox.config.messages import shown, suggest
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.outputs import REPLAY, check_outputs
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.config.validation import validate
from sandbox.core.events.base import Event
from sandbox.expectations.judge import Judge
from sandbox.match.inputs import Control, Drive, Input, Tune
from sandbox.match.match import Match
from sandbox.match.snapshot import Snapshot
from sandbox.plugins.loader import Folders, folder_of, open_folder
from sandbox.world.things import Actor


class Fight:
    """One fight with no window. Given the same arguments, it is the same fight as `botfeel run` plays.

    `scenario` is a shipped name, a path or a `Scenario`. `tunables` maps dotted keys to values; the scenario's `set`
    beats them, and `./tunables.yaml` is not read. `behaviours` is a folder of your own, or a list of them. Each fight
    loads them afresh, and no other fight is affected.
    """

    def __init__(
        self,
        scenario: Scenario | str | Path,
        *,
        seed: int | None = None,
        tunables: Mapping[str, Any] | None = None,
        stand_in: str | None = None,
        behaviours: Folders | None = None,
    ) -> None:
        if not isinstance(scenario, Scenario):
            scenario = load_scenario(scenario, behaviours=behaviours)
        elif behaviours is not None:
            scenario = scenario.with_behaviours(open_folder(behaviours).newest)
        elif sources := scenario.game.behaviours.sources:
            scenario = scenario.with_behaviours(folder_of(sources).newest)
        if changes := {key: value for key, value in (("seed", seed), ("stand_in", stand_in)) if value is not None}:
            scenario = validate(Scenario, {**scenario.given(), **changes, "seeds": 1})
        self._scenario, self._values = scenario, {**scenario.values, **(tunables or {}), **scenario.own_values}
        self._match = self._begin()
        self._judge = Judge(self._match)
        self._changes: list[Tune] = []
        self._commands: dict[str, Control] = {}
        self._inputs: dict[int, list[Input]] = {}
        """By the tick that they were given at. With them, the fight can be run again."""

    @property
    def time(self) -> float:
        """The seconds that the fight has run so far."""
        return self._match.time

    @property
    def actors(self) -> dict[str, ActorState]:
        """Every soldier by name, as it stands now."""
        return {actor.name: state_of(self._match, actor) for actor in self._match.world.actors}

    def set(self, key: str, value: Any) -> None:
        """Change a tunable from the next tick on."""
        self._changes.append(Tune(key, self._match.tuning.tunables.find(key).check(value), "script"))

    def command(
        self,
        name: str,
        *,
        move: tuple[float, float] | None = None,
        face: float | None = None,
        fire: bool | None = None,
        crouch: bool | None = None,
        use: bool | None = None,
        reach: float | None = None,
        reload: bool | None = None,
        throw: bool | None = None,
        slot: int | None = None,
        say: str | None = None,
    ) -> None:
        """Work the controls of a dummy or the player, in place of any stand-in. Each is held until it is changed.

        `move` is a direction on the map, whose length up to 1 is the pace. `face` is in degrees. `use` holds the use
        key on whatever is in reach, and `reach` is how many metres away it aims a grenade, at first 20. `reload`,
        `throw`, `slot` (1 to 3) and `say` (a voice code) act once.
        """
        actor = self._match.world.named.get(name)
        if not isinstance(actor, Actor):
            known = [actor.name for actor in self._match.world.actors if actor.control != "bot"]
            raise InputError(f"no dummy or player is named {shown(name)}; {suggest(name, known)}")
        if actor.control == "bot":
            raise InputError(f"{shown(name)} is a bot, which decides for itself; give it `control: dummy`")
        held = self._commands.get(name) or self._match.driven.get(name)
        held = held or Control(aim=actor.command.aim, aim_range=USUAL_REACH_M, crouch=actor.command.crouch)
        given = {"move": move, "face": face, "fire": fire, "crouch": crouch, "use": use, "reach": reach}
        self._commands[name] = changed(held, given | {"reload": reload, "throw": throw, "slot": slot, "say": say})

    def step(self) -> list[dict[str, Any]]:
        """Run one tick of 1/60 s, and return its events as dictionaries, like the lines that `--events` writes.

        A mistake in a behaviour raises `BehaviourError`. That behaviour is then off, and the fight can go on.
        """
        match = self._match
        inputs: list[Input] = [*self._changes]
        inputs += (Drive(name, held) for name, held in self._commands.items() if held != match.driven.get(name))
        self._changes, self._commands = [], {}
        if inputs:
            self._inputs[match.tick] = inputs
        events = match.step(inputs, strict=False)
        self._judge.note(match, events)
        match.bot_manager.user_code.raise_new_fault()
        return [event.as_dict() for event in events]

    def run(self, seconds: float | None = None) -> list[dict[str, Any]]:
        """Run for this many more seconds, or else to the scenario's end, and return the events of that time."""
        left = self._match.scenario.seconds - self.time if seconds is None else seconds
        return [event for _ in range(round(left * TICKS_PER_SECOND)) for event in self.step()]

    def copy(self) -> "Fight":
        """Return a fight that goes on exactly as this one would, and shares nothing with it."""
        twin, game = copy.copy(self), self._scenario.game
        twin._match, twin._inputs = Snapshot(self._match).restore(), dict(self._inputs)
        twin._changes, twin._commands = list(self._changes), dict(self._commands)
        twin._judge = copy.deepcopy(self._judge, {id(game): game})
        return twin

    def save_replay(self, path: str | Path) -> None:
        """Write the fight so far as a replay, for `botfeel replay`, `blunders` or `compare`."""
        from sandbox.replay.recorder import Recorder

        check_outputs((Path(path), REPLAY))
        recorder = Recorder.begin(self._begin(), Path(path), rewindable=False)
        if trouble := recorder.recording.storage.trouble:
            raise InputError(f"cannot be written: {trouble}", path)
        while recorder.match.tick < self._match.tick:
            recorder.note(self._inputs.get(recorder.match.tick, ()), self._repeat(recorder.match))
        if rescued := recorder.finish():
            raise InputError(rescued, path)
        self._require_same(recorder.match)

    def metrics(self) -> dict[str, float | None]:
        """Return the metrics by name. A metric is None while there has been nothing to measure."""
        return self._judge.measurements.values()

    def summary(self) -> dict[str, Any]:
        """Return what `botfeel run --json` prints, without `tick_ms`."""
        return {**self._match.summary(), "metrics": self.metrics()}

    def failures(self) -> list[str]:
        """Return a line for each of the scenario's expectations that the fight so far does not meet.

        A fight is one seed, so it ignores `seeds` and `holds`.
        """
        return self._judge.failures()

    def _begin(self) -> Match:
        return Match(self._scenario, Tuning(self._values, self._scenario.game))

    def _repeat(self, match: Match) -> list[Event]:
        events = match.step(self._inputs.get(match.tick, ()), strict=False)
        # This fight has raised it already.
        with suppress(BehaviourError):
            match.bot_manager.user_code.raise_new_fault()
        return events

    def _require_same(self, match: Match) -> None:
        if match.digest != self._match.digest:
            raise BehaviourError("a behaviour is not deterministic: run again, this fight went another way")
