"""A user who means nothing by it, on a machine where things go wrong.

More seeds than the suite's: `python -m tests.view.monkey FIRST LAST`.
"""

import os
import random
import shutil
import signal
import sys
import tempfile
import traceback
from collections import deque
from contextlib import ExitStack, chdir, closing, suppress
from pathlib import Path

import pygame
import pytest

from sandbox.config.errors import InputError
from sandbox.config.scenario.map_spec import WallSpec
from sandbox.config.scenario.scenario_files import shipped_scenarios
from sandbox.config.scenario.setup import load_setup
from sandbox.playtest.plan import Plan
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.view.app.application import Application
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.app_state import Phase
from sandbox.view.state.review import Review
from sandbox.view.state.session import Session
from sandbox.view.tools import filming
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.editor.scenario_controller import ScenarioController
from sandbox.view.tools.recovery_controller import RecoveryController
from sandbox.view.tools.terminal_menu import TerminalMenu
from sandbox.view.tools.trial import blind_trial
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.buttons import Hotspots
from sandbox.view.ui.keys import code_of, name_of
from tests.view.driver import Driver
from tests.view.mishaps import POSIX, STOPS, full_disk, let_it_copy, run_window, unsaved_work, write_oddly_named

AMBUSH = """
map:
  size: [120, 80]
  walls: [{from: [40, 20], to: [40, 38]}, {from: [40, 42], to: [40, 60]}]
  objects:
    - {kind: door, from: [40, 38], to: [40, 42], owner: NC}
    - {kind: terminal, at: [51, 40], pad: [60, 30]}
    - {kind: vehicle, model: reaver, at: [50, 44]}
actors:
  - {name: you, team: TR, control: player, at: [50, 40], respawn: true, health: 5}
  - {name: mate, team: TR, class: support, at: [46, 36], respawn: true}
  - {name: foe, team: NC, class: vet, at: [58, 40], facing: 180, respawn: true}
  - {name: other, team: NC, class: max, at: [58, 36], facing: 180, respawn: true}
"""
"""The player starts at a terminal and soon dies, which a shipped scenario leaves too little time for."""
SCENARIOS = ("ambush.yaml", *shipped_scenarios())
SIZES = ((800, 500), (800, 500), (801, 733), (1280, 720), (1100, 500))
_EDITING = ("RETURN", "ESCAPE", "TAB", "BACKSPACE", "DELETE", "LEFT", "RIGHT", "UP", "DOWN", "HOME", "END", "F8")
_SEQUENCES = (
    "rewind", "rewind second_back what_if_play", "step_back second_back what_if_watch", "first_run", "editor", "menu",
    "inspect", "inspect minds_eye", "inspect possess", "possess", "killer_side", "use",
    "editor slot_2", "editor slot_3",
)  # fmt: skip
"""Runs of actions that lead deeper than chance would."""
_TEXTS = ("0", "7", "-1", "1e9", "0,5", "nan", "fov", "a b", "é語😀", "%s{}", ":", "[1, 2]", "x" * 300)
_MODIFIERS = (0,) * 12 + (pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)


class _NoFilmProcess:
    """In place of the process that makes a film."""

    def __init__(self, output):
        self.output = output

    def send(self, job, last=False):
        assert job.end is None or job.start <= job.end

    def outcome(self):
        return ""


class Monkey(Driver):
    def __init__(self, scenario, seed, patch):
        """Works in the current folder. `patch` is a `pytest.MonkeyPatch`."""
        self.rng, self.targets, self.held = random.Random(seed), [], []
        self.folder, self.disk = Path.cwd(), ExitStack()
        """Closing `disk` makes room on it again."""
        self.moves = deque(maxlen=30)
        """The last events sent, for whoever has to explain a crash."""
        add = Hotspots.add
        patch.setattr(Hotspots, "add", lambda *given: self.targets.append(given[1].box) or add(*given))
        patch.setattr(filming, "FilmProcess", _NoFilmProcess)
        patch.setattr(blind_trial, "SystemRandom", lambda: random.Random(seed))
        patch.setattr(blind_trial, "Plan", lambda setups, pairs, seconds, seed: Plan(setups, 2, 0.4, seed))
        Path("ambush.yaml").write_text(AMBUSH)
        Path("presets").mkdir(exist_ok=True)
        for name, degrees in (("narrow", 40), ("wide", 200)):
            Path(f"presets/{name}.yaml").write_text(f"vision: {{fov_deg: {degrees}}}\n")
        setup = load_setup(scenario, seed=seed)
        teams = {team: min(count, 6) for team, count in setup.scenario.teams.items() if isinstance(count, int)}
        fewer = setup.scenario.model_copy(update={"teams": setup.scenario.teams | teams})
        self.setup = setup.with_scenario(fewer)
        super().__init__(self.setup, SIZES[0])

    def work_until_stopped(self, frames):
        """Play in the window's own loop, with logs, until a signal ends it. The next window must have every edit."""
        self.app.close()
        self.app = Application(Session(self.setup, Path("events.jsonl"), Path("trace.csv")), self.app.display.size)
        self._edit()
        left, killed = frames, self.rng.random() < 0.3

        def each_frame():
            nonlocal left
            with self.disk:
                self.play_at_random(min(left, 4), mishaps=True)
            if (left := left - 4) <= 0 and self.app.state.running:
                self._edit()
                self.folder.mkdir(exist_ok=True)
                let_it_copy(self.app, 10 * killed)
                if killed:
                    # As after `kill -9`, there is only the copy that was made along the way.
                    self.find(RecoveryController)._closed = True
                signal.raise_signal(self.rng.choice(STOPS))

        # A user who chose to quit has saved or discarded everything, and may then hear of a log that was dropped.
        with suppress(KeyboardInterrupt, InputError):
            run_window(self.app, each_frame)
        assert left <= 0 or not self.app.state.running
        tuning, scenario = unsaved_work(self.app) if self.app.state.running else ({}, None)
        self.folder.mkdir(exist_ok=True)
        os.chdir(self.folder)
        self.app = Application(Session(self.setup), self.app.display.size)
        with closing(self.app):
            self._expect_back(tuning, scenario)

    def _expect_back(self, tuning, scenario):
        assert len(self.find(RecoveryController).offers) == bool(tuning or scenario)
        if tuning or scenario:
            self.app.act("recover")
            self.tap("RETURN")
            assert not self.find(Dialog).question, self.find(Dialog).question.fault
            draft = self.find(TuningDock).controller.draft
            assert {key: draft.values.get(key) for key in tuning} == tuning
            assert scenario is None or self.find(ScenarioController).to_save == scenario

    def watch(self, path):
        """Start again from a replay alone, as `botfeel replay` does."""
        self.app = Application(Review(Rerun(open_replay(path))), self.app.display.size)

    def send(self, kind, **fields):
        self.moves.append((pygame.event.event_name(kind), fields))
        super().send(kind, **fields)

    def play_at_random(self, frames, mishaps=False):
        moves = {
            self._any_key: 22, self._sequence: 12, self._editing_key: 7, self._shortcut: 5, self._type: 4,
            self._click: 12, self._press_a_button: 14, self._drag: 9, self._wheel: 4, self._let_go: 4,
            self._point_at_a_body: 5, self._resize: 1, self._disturb: 1, self._wait: 5,
        }  # fmt: skip
        moves |= {self._edit: 5, self._pull_a_file: 5, self._fill_the_disk: 4} if mishaps else {}
        for _ in range(frames):
            # Several events can arrive between two frames.
            for move in self.rng.choices(list(moves), list(moves.values()), k=self.rng.choice((1, 1, 2, 4))):
                move()
            self.frame(self.rng.choice((0, 1 / 60, 1 / 60, 0.1, 0.25)))

    def frame(self, seconds):
        app = self.app
        self.moves.append(("frame", seconds))
        app.advance(seconds)
        app.update(seconds)
        self.targets.clear()
        app.draw(new_canvas(app.display.size))

    def _press(self, code):
        if code in (code_of("WHEEL_UP"), code_of("WHEEL_DOWN")):
            self._wheel()
        elif code < 0:
            self._click()
        else:
            self.hold(name := name_of(code), mod=self.rng.choice(_MODIFIERS))
            if len(name) == 1:
                self.send(pygame.TEXTINPUT, text=name.lower())
            self.held.append(name) if self.rng.random() < 0.15 else self.release(name)

    def _any_key(self):
        self._press(self.rng.choice([code for codes in self.app.keys.bindings.values() for code in codes]))

    def _sequence(self):
        for action in self.rng.choice(_SEQUENCES).split():
            for code in self.app.keys.bindings[action][:1]:
                self._press(code)
            self.app.update(0)

    def _editing_key(self):
        self._press(code_of(self.rng.choice(_EDITING)))

    def _shortcut(self):
        self.hold(letter := self.rng.choice("SZZYFBBMMACVXD"), mod=pygame.KMOD_LCTRL)
        self.release(letter)

    def _type(self):
        self.send(pygame.TEXTINPUT, text=self.rng.choice(_TEXTS))

    def _anywhere(self):
        """Often on the panel or the timeline, and now and then outside the window."""
        rng, (width, height), canvas = self.rng, self.app.display.size, self.app.display.viewport
        left, top = rng.choice(((-20, -20), (-20, -20), (canvas.width - 5, 0), (0, canvas.height - 5)))
        self.move_mouse(rng.uniform(left, width + 20), rng.uniform(top, height + 20))

    def _click(self):
        self._anywhere()
        self.button(True, button := self.rng.choice((1, 1, 1, 2, 3)))
        self.button(False, button)

    def _press_a_button(self):
        if self.targets:
            self.move_mouse(*self.rng.choice(self.targets[-self.rng.choice((4, 100)) :]).center)
            self.click()

    def _point_at_a_body(self):
        pixels = self.app.scene.pixels[self.app.scene.bodies["present"]]
        if len(pixels):
            self.move_mouse(*self.rng.choice(pixels.tolist()))
            self.rng.choice((self.click, self._sequence))()

    def _drag(self):
        """Some are left unfinished, for whatever comes next to interrupt."""
        self._anywhere()
        self.button(True, button := self.rng.choice((1, 1, 1, 3)))
        for _ in range(2):
            (x, y), rel = self.app.display.pointer, (self.rng.randint(-150, 150), self.rng.randint(-60, 60))
            buttons = tuple(int(button == n) for n in (1, 2, 3))
            self.send(pygame.MOUSEMOTION, pos=(x + rel[0], y + rel[1]), rel=rel, buttons=buttons)
        if self.rng.random() < 0.7:
            self.button(False, button)

    def _wheel(self):
        notches = self.rng.choice((-3, -1, 0, 1, 3))
        self.send(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches), flipped=False)

    def _let_go(self):
        while self.held:
            self.release(self.held.pop())
        if self.app.display.pointer:
            self.button(False)

    def _wait(self):
        """Leave the keys alone for two seconds, having unpaused or shut what was open."""
        if self.app.state.shown.paused:
            self.tap("ESCAPE" if self.app.state._holds or self.find(TerminalMenu).terminal else "P")
        for _ in range(20):
            self.app.state.shown.advance(0.1)
            self.app.update(0.1)

    def _edit(self):
        """Chance alone seldom completes one."""
        if self.app.state.phase is not Phase.TRIAL:
            self.find(TuningDock).controller.edit("vision.range_m", self.rng.randint(20, 140))
            x = self.rng.uniform(1, 9)
            self.find(ScenarioController).document.add(WallSpec(from_=(x, 1), to=(x, 2)))

    def _pull_a_file(self):
        """Delete or empty a file or a folder of the user's, or add one whose name is not UTF-8."""
        homes = [self.folder, Path(os.environ["BOTFEEL_RECOVERY"])]
        path = self.rng.choice([self.folder, *sorted(path for home in homes for path in home.rglob("*"))])
        self.moves.append(("pull", path))
        with suppress(OSError):
            if self.rng.random() < 0.2:
                write_oddly_named(AMBUSH)
            elif path.is_dir():
                shutil.rmtree(path)
            elif self.folder in path.parents and self.rng.random() < 0.5:
                path.write_bytes(b"")
            else:
                path.unlink()

    def _fill_the_disk(self):
        self.moves.append(("full disk", POSIX))
        if POSIX:
            self.disk.enter_context(full_disk())

    def _resize(self):
        self.app.display.resize(self.rng.choice(SIZES))

    def _disturb(self):
        self.send(self.rng.choice((pygame.QUIT, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))


def rampage(scenario, seed, frames, patch):
    """Play in the folder `work`, then play with the replay. Every recording must verify. Returns how many there are."""
    top = Path.cwd()
    for name, path in (("REPLAYS", "replays"), ("RECOVERY", "recovery"), ("SETTINGS", "settings.yaml")):
        patch.setenv(f"BOTFEEL_{name}", str(top / path))
    patch.setattr(tempfile, "tempdir", str(top))
    (top / "work").mkdir(exist_ok=True)
    os.chdir("work")
    monkey = Monkey(scenario, seed, patch)
    try:
        monkey.work_until_stopped(frames)
        monkey.watch(max(sorted((top / "replays").rglob("*.replay")), key=lambda path: path.stat().st_size))
        with closing(monkey.app):
            monkey.play_at_random(frames // 4)
    except Exception as error:
        error.add_note("\n".join(map(str, monkey.moves)))
        raise
    # A fight that began and ended on a full disk leaves an empty file.
    paths = [path for path in (top / "replays").rglob("*.replay") if path.stat().st_size]
    for path in paths:
        with closing(open_replay(path)) as recording:
            rerun = Rerun(recording, rewindable=False)
            assert rerun.verify() and not recording.damage, f"{path}: {rerun.mismatch or recording.damage}"
    return len(paths)


if __name__ == "__main__":
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "absent", "SDL_NO_SIGNAL_HANDLERS": "1"}
    pygame.display.init()
    crashes = 0
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        with tempfile.TemporaryDirectory() as folder, chdir(folder), pytest.MonkeyPatch.context() as patch:
            try:
                print(
                    seed,
                    name := SCENARIOS[seed % len(SCENARIOS)],
                    rampage(name, seed, 200, patch),
                    "replays",
                    flush=True,
                )
            except Exception:
                crashes += 1
                print(seed, name, traceback.format_exc(), flush=True)
    sys.exit(crashes > 0)
