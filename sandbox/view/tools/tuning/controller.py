"""Where the panel's edits, the tunables file and the running fight meet. Nothing here draws."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from sandbox.config.disk import read_bytes, write_atomically
from sandbox.config.errors import InputError
from sandbox.config.game_file.game import Game
from sandbox.config.messages import counted, listed
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.shipped import PRESETS
from sandbox.config.tunables.registry import Registry
from sandbox.config.tunables.scopes import split_scope
from sandbox.config.tunables.tunable import Times, Value
from sandbox.config.tuning.blend import blend
from sandbox.config.tuning.files import read_layers, save_tunables
from sandbox.config.tuning.reach import blockers, pins
from sandbox.config.tuning.tuning import Tuning
from sandbox.config.watch import FileWatcher
from sandbox.core.events.base import Event
from sandbox.core.events.common import Tuned
from sandbox.match.in_play import soldiers_in_play
from sandbox.match.inputs import Tune
from sandbox.view.tools.tuning.draft import DraftEntry, DraftStep, TuningDraft
from sandbox.view.tools.tuning.labels import scope_name, show_value
from sandbox.view.tools.tuning.presets import Presets
from sandbox.view.tools.tuning.status_line import Offer, StatusLine

_BLANK = b" \t\r\n\0\xef\xbb\xbf\xff\xfe"
"""White space and byte-order marks: all that an emptied file may hold."""


class TuningController:
    """Turns edits, presets and changes to the file into inputs for the fight, with undo and saving."""

    def __init__(self, setup: FightSetup) -> None:
        self.setup, self.path = setup, setup.tunables_path
        self.draft = TuningDraft(setup.file_values, {**setup.scenario_set, **setup.cli_set}, self.tunables.defaults)
        self.live = self._without_defaults(setup.tuning().changes)
        """The fight's values, with what is on its way there. Its `changes` are just those off their default."""
        self.scripted: set[str] = set()
        self.recorded: set[str] = set()
        """Those of `scripted` whose value is from a moment of a recording."""
        self.unsaved: dict[str, Value | None] = {}
        """What Save would write."""
        self.presets = Presets(self.path.parent / "presets", self.game)
        self.preset: str | None = None
        """The preset last loaded or saved."""
        self.blended: tuple[tuple[str, str], float] | None = None
        """The two presets last blended, and the share of the way to the second."""
        self.status = StatusLine()
        self.revision = 0
        """Rises whenever a value, or what is saved, changes."""
        self._saved: Mapping[str, Value] = setup.file_values
        self._preset_values: Mapping[str, Value] | None = None
        self._blend_ends: list[Mapping[str, Value]] = []
        self._inputs: dict[str, Tune] = {}
        self._watched: list[Path] = []
        self._watcher: FileWatcher
        self._watch([*setup.layers, self.path])
        with suppress(InputError):
            self._read()

    @property
    def game(self) -> Game:
        return self.setup.scenario.game

    @property
    def tunables(self) -> Registry:
        return self.game.tunables

    def is_changed(self, key: str) -> bool:
        """Whether it is off its default by somebody's doing. A scenario's values are only where the fight starts."""
        value = self.live.changes.get(key)
        if value is None or (self.draft.is_pinned(key) and key not in {*self.setup.cli_set, *self.scripted}):
            return False
        # An older file states each class's default as the number that it comes to.
        return key in self.draft.edited or key in self.tunables or value != self._usual(key)

    def _usual(self, key: str) -> Value | None:
        tunable, default = self.tunables.find(key), self.live.default(key)
        return None if default is None else tunable.resolve(tunable.default, default)

    @property
    def notice(self) -> str | None:
        return self.status.current()[0]

    @property
    def notice_is_problem(self) -> bool:
        return self.status.current()[1]

    def take_inputs(self) -> list[Tune]:
        """The changes since the last call, from the panel and the file, for the next tick."""
        if self._watcher.poll():
            self.reload()
        inputs, self._inputs = list(self._inputs.values()), {}
        return inputs

    def observe(self, events: Iterable[Event]) -> None:
        """Follow changes made in the fight. A script's are shown, but are not the designer's to save or undo."""
        for key, tune in {event.key: event for event in events if isinstance(event, Tuned)}.items():
            if key in self._inputs or not self.tunables.has(key):
                continue
            if tune.value is not None and not self.tunables.accepted({key: tune.value}):
                # It is from before a reload that narrowed the tunable.
                continue
            if tune.source == "script":
                self._show(key, tune.value)
                self.scripted.add(key)
                self.recorded.discard(key)
                self.revision += 1
            elif key in self.tunables and tune.value not in (None, self.live.get(key)):
                # Not the echo of an edit made here, so a mode's key for one of its tunables.
                self._show(key, tune.value)
                self.edit(key, tune.value)

    def fresh_tuning(self) -> Tuning:
        """For a restart: every edit, saved or not, and nothing that a script did."""
        values = {key: self.draft.in_force(key) for key in {**self.draft.values, **self.draft.pinned}}
        self.live = self._without_defaults(values)
        self.scripted, self._inputs = set(), {}
        self.revision += 1
        return Tuning(self.live.changes, self.game)

    @contextmanager
    def restarting(self, setup: FightSetup) -> Iterator[None]:
        """Round a restart with another scenario, whose `set` replaces the old one's. If it fails, nothing changes."""
        before, pinned, game = dict(vars(self)), self.draft.pinned, self.game
        self.setup = setup
        if self.game != game:
            self._change_game()
        self.draft.pinned = {**setup.scenario_set, **setup.cli_set}
        try:
            yield
        except InputError:
            vars(self).update(before)
            self.draft.pinned, self.presets.game = pinned, game
            raise

    def _change_game(self) -> None:
        """Start again from the files as the new game reads them, with those unsaved edits that still mean something."""
        kept, self._saved = self.tunables.accepted(self.unsaved), self.setup.file_values
        lost = [key for key, value in self.unsaved.items() if value is not None and key not in kept]
        self.draft = TuningDraft({**self._saved, **kept}, {}, self.tunables.defaults)
        self.draft.edited.update(kept)
        self.unsaved, self.preset, self.presets.game = self.draft.differences(self._saved), None, self.game
        if lost:
            self.status.warn(f"{self.game.name} has no place for your unsaved {listed(lost)}.")

    def adopt_behaviours(self) -> None:
        """Take the tunables of the newest version of the user's behaviours. Edits stay where they still fit."""
        self.setup = self.setup.up_to_date()
        tunables, draft, own = self.tunables, self.draft, self.game.behaviours.keys
        draft.adopt(tunables)
        draft.pinned = {**self.setup.scenario_set, **self.setup.cli_set}
        self.live = self._without_defaults(tunables.accepted(self.live.changes))
        self._saved, self.unsaved, self.presets.game = tunables.accepted(self._saved), {}, self.game
        self.scripted = set(filter(tunables.has, self.scripted))
        given = [key for key in {**draft.values, **draft.pinned} if split_scope(key)[1] in own]
        self._send([key for key in given if key not in self.scripted], "file")
        self.unsaved = draft.differences(self._saved)
        if self.status.fault:
            self.reload()

    def close(self) -> None:
        self._watcher.close()

    def edit(self, key: str, value: object, dragging: bool = False) -> None:
        """Edits made while `dragging` are one step of undo, up to `end_drag`. Raises `InputError`."""
        self._change({key: DraftEntry(self.tunables.find(key).check(value), True)}, "panel", dragging)
        self.status.dismiss()
        self.status.offer = self._offer_for(key)

    def _offer_for(self, key: str) -> Offer | None:
        """What can be done for the bots in this fight that the key's value does not reach."""
        blocking = blockers(self.live, key, soldiers_in_play(self.setup.scenario, self.live))
        if not blocking:
            return None
        whom = listed([scope_name(split_scope(other)[0], self.game) for other in blocking])
        pinned = pins({k: v for k, v in self.draft.values.items() if k not in self.draft.edited}, self.game)
        if pinned.keys() >= {*blocking}:
            text = f"This does not reach {whom}: {self.path.name} pins the classes' values."
            return Offer(text, "Make them relative", partial(self.edit_all, pinned))
        text = f"This does not reach {whom}, whose own value wins."
        return Offer(text, "Apply to them too", partial(self.apply_to, key, blocking))

    def apply_to(self, key: str, others: Iterable[str]) -> None:
        """Give these scoped keys the value of `key`. A number goes on following it."""
        same = self.live.get(key) if self.tunables.find(key).kind in ("switch", "choice") else Times(1.0)
        self.edit_all(dict.fromkeys(others, same))

    def edit_all(self, values: Mapping[str, Value | None], dragging: bool = False) -> None:
        self._change({key: DraftEntry(value, value is not None) for key, value in values.items()}, "panel", dragging)
        self.status.dismiss()

    def blend(self, share: float, dragging: bool = False) -> None:
        """Set every key of `presets.pair` this share of the way from the first to the second."""
        with self.status.reporting("The presets were not blended."):
            if not (dragging and self._blend_ends):
                self._blend_ends = [self.presets.read(name) for name in self.presets.pair]
            values = blend(self._blend_ends[0], self._blend_ends[1], share, self.game)
            self.edit_all(values, dragging)
            self.blended, self.preset = (self.presets.pair, share), None
            self._offer_for_any(values)

    def _offer_for_any(self, keys: Iterable[str]) -> None:
        """A preset may mean its own overrides, so only a file's pins are worth an offer."""
        offers = (self._offer_for(key) for key in keys if self.live.overrides(key) and key in self.live.changes)
        self.status.offer = next((offer for offer in offers if offer and "relative" in offer.button), None)

    def end_drag(self) -> None:
        self.draft.end_step()
        self._blend_ends = []

    def reset(self, *keys: str) -> None:
        # The default is written out, so that the key keeps its line and comment in the file.
        self._change({key: DraftEntry(self.tunables.defaults.get(key), True) for key in keys}, "panel")

    def undo(self) -> None:
        self._undo_or_redo(back=True)

    def redo(self) -> None:
        self._undo_or_redo(back=False)

    def save(self) -> bool:
        """False if it failed; the notice then says why, and the edits stay."""
        with self.status.reporting("Not saved; your edits are kept."):
            # The file may be newer than the watcher knows, or gone, and its values with it.
            on_disk = self._read()
            conflicted = on_disk is not None and self._merge(on_disk)
            if changes := self.draft.differences(on_disk or {}):
                self._start_file()
                save_tunables(self.path, changes, self.game)
                self._saved = self._read() or {}
            else:
                self._saved = on_disk or {}
            self.status.fault = None
            self._send((), "file")
            if not conflicted:
                self.status.dismiss()
                done = f"Saved {counted(len(changes), 'change')} to {self.path.name}."
                self.status.say(done if changes else "Nothing to save.")
            return True
        return False

    def reload(self) -> None:
        try:
            values = self._read()
        except InputError as error:
            place = Path(error.file or self.path).name + (f":{error.line}" if error.line else "")
            self.status.clear_message()
            self.status.fault = f"{place}: {error.cause.rstrip('.')} — running on the last good values."
            return
        if values is not None:
            self._merge(values)

    def save_preset(self, name: str) -> bool:
        mine = self.draft.own()
        with self.status.reporting("The preset was not saved."):
            self.preset, self._preset_values = self.presets.write(name, mine), mine
            self.status.say(f"Saved the preset “{self.preset}” with {counted(len(mine), 'change')}.")
            return True
        return False

    def load_preset(self, name: str) -> None:
        """Put the preset in place of the designer's values, or a difficulty on top of them, as one step of undo."""
        with self.status.reporting("The preset was not loaded."):
            values = self.presets.read(name)
            tweaked = self.unsaved and self.draft.own() != self._preset_values
            replaced = () if name in self.presets.shipped else self.draft.values
            others = {key: DraftEntry(self.tunables.defaults.get(key), False) for key in replaced}
            self._change(others | {key: DraftEntry(value, True) for key, value in values.items()}, "panel")
            self.preset, self._preset_values, self.blended = name, self.draft.own(), None
            self._offer_for_any(values)
            slot = f" {'AB'[self.presets.chosen.index(name)]}" if name in self.presets.chosen else ""
            self.status.say(f"Preset{slot}: “{name}”." + (" Undo brings back your unsaved edits." if tweaked else ""))

    def delete_preset(self, name: str) -> None:
        with self.status.reporting("The preset was not deleted."):
            self.presets.delete(name)
            self.status.say(f"Deleted the preset “{name}”.")

    def flip(self) -> None:
        """Go from preset A to B, or back."""
        first, second = self.presets.chosen
        if first is None or second is None:
            self.status.say("To flip, first choose presets A and B on the panel's Presets page.")
        else:
            self.load_preset(second if self.preset == first else first)

    def _read(self) -> dict[str, Value] | None:
        """The values of all the layers. None while the last is gone or empty, as halfway through an editor's save."""
        below = [layer for layer in self.setup.layers if layer != self.path]
        try:
            if not read_bytes(self.path).strip(_BLANK):
                return None
        except InputError as error:
            if not isinstance(error.__cause__, FileNotFoundError):
                raise
            if self.path in self.setup.layers or not below:
                return None
        layers = read_layers([*below, *filter(Path.exists, [self.path])], self.game)
        self._watch([*layers.files, self.path])
        return layers.values

    def _watch(self, paths: Iterable[Path]) -> None:
        if (files := sorted(set(paths))) != self._watched:
            if self._watched:
                self._watcher.close()
            self._watched, self._watcher = files, FileWatcher(files)

    def _start_file(self) -> None:
        """A file that is to hold edits to a shipped preset begins by extending it."""
        if self.setup.layers and self.path not in self.setup.layers and not self.path.exists():
            names = [layer.stem if layer.parent == PRESETS else layer.as_posix() for layer in self.setup.layers]
            write_atomically(self.path, f"extends: {json.dumps(names, ensure_ascii=False)}\n".encode())

    def _merge(self, values: Mapping[str, Value]) -> bool:
        """Take over what changed in the file. True if that displaced an unsaved edit."""
        keys = [key for key in {**values, **self._saved} if values.get(key) != self._saved.get(key)]
        displaced = {
            key: f"{key} = {show_value(self.unsaved[key])}"
            for key in keys
            if key in self.unsaved
            and self.draft.or_default(key, values.get(key)) != self.draft.or_default(key, self.unsaved[key])
        }
        was_broken, self.status.fault, self._saved = self.status.fault, None, values
        # The displaced keys get a step of their own, so that Undo brings back just those.
        for step in filter(None, ([key for key in keys if key not in displaced], list(displaced))):
            self.draft.end_step()
            self._change({key: DraftEntry(values.get(key), key in values) for key in step}, "file")
        if displaced:
            lost = listed(list(displaced.values()))
            self.status.clear_message()
            self.status.conflict = f"{self.path.name} replaced your unsaved {lost}. Undo brings yours back."
        elif keys or was_broken:
            self.status.say(f"Reloaded {self.path.name}: {listed(keys) or 'no change'}.")
        return bool(displaced)

    def _change(self, entries: DraftStep, source: str, dragging: bool = False) -> None:
        self.draft.change(entries)
        if not dragging:
            self.draft.end_step()
        self._send(entries, source)

    def _undo_or_redo(self, back: bool) -> None:
        step, verb = self.draft.undo_or_redo(back), "undo" if back else "redo"
        keys = self._send(step, "panel")
        self.status.dismiss()
        done = f"{'Undid' if back else 'Redid'} {listed(keys) or 'a change that had no effect on the fight'}."
        self.status.say(done if step else f"Nothing to {verb}.")

    def _send(self, keys: Collection[str], source: str) -> list[str]:
        """Bring the fight up to the draft. Returns the keys that differed."""
        sent = []
        for key in keys:
            value = self.draft.in_force(key)
            self.scripted.discard(key)
            if self.draft.or_default(key, value) != self.draft.or_default(key, self.live.changes.get(key)):
                self._show(key, value)
                self._inputs[key] = Tune(key, value, source)
                sent.append(key)
        self.unsaved = self.draft.differences(self._saved, [*self.unsaved, *keys])
        self.revision += 1
        return sent

    def _show(self, key: str, value: Value | None) -> None:
        self.live.set(key, None if value == self.tunables.defaults.get(key) else value)

    def _without_defaults(self, values: Mapping[str, Value | None]) -> Tuning:
        defaults = self.tunables.defaults
        return Tuning(
            {key: value for key, value in values.items() if value not in (None, defaults.get(key))}, self.game
        )
