"""A user who means nothing by it. More seeds than the suite's: `python -m tests.view.monkey FIRST LAST`."""

import os
import random
import sys
import tempfile
import traceback
from collections import deque
from contextlib import chdir, closing
from pathlib import Path

import pygame
import pytest

from sandbox.config.scenario.scenario_files import shipped_scenarios
from sandbox.config.scenario.setup import load_setup
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.view.app.application import Application
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.review import Review
from sandbox.view.state.trial import BlindTrial
from sandbox.view.tools import filming, trial_controller
from sandbox.view.tools.terminal_menu import TerminalMenu
from sandbox.view.ui.buttons import Hotspots
from sandbox.view.ui.keys import code_of, name_of
from tests.view.driver import Driver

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
        self.moves = deque(maxlen=30)
        """The last events sent, for whoever has to explain a crash."""
        add = Hotspots.add
        patch.setattr(Hotspots, "add", lambda *given: self.targets.append(given[1].box) or add(*given))
        patch.setattr(filming, "FilmProcess", _NoFilmProcess)
        patch.setattr(trial_controller, "SystemRandom", lambda: random.Random(seed))
        patch.setattr(BlindTrial, "__init__", _with_short_rounds(BlindTrial.__init__))
        Path("ambush.yaml").write_text(AMBUSH)
        Path("presets").mkdir(exist_ok=True)
        for name, degrees in (("narrow", 40), ("wide", 200)):
            Path(f"presets/{name}.yaml").write_text(f"vision: {{fov_deg: {degrees}}}\n")
        setup = load_setup(scenario, seed=seed)
        teams = {team: min(count, 6) for team, count in setup.scenario.teams.items() if isinstance(count, int)}
        fewer = setup.scenario.model_copy(update={"teams": setup.scenario.teams | teams})
        super().__init__(setup.with_scenario(fewer), SIZES[0])

    def watch(self, path):
        """Start again from a replay alone, as `botfeel replay` does."""
        self.app = Application(Review(Rerun(open_replay(path))), self.app.display.size)

    def send(self, kind, **fields):
        self.moves.append((pygame.event.event_name(kind), fields))
        super().send(kind, **fields)

    def play_at_random(self, frames):
        moves = {
            self._any_key: 22, self._sequence: 12, self._editing_key: 7, self._shortcut: 5, self._type: 4,
            self._click: 12, self._press_a_button: 14, self._drag: 9, self._wheel: 4, self._let_go: 4,
            self._point_at_a_body: 5, self._resize: 1, self._disturb: 1, self._wait: 5,
        }  # fmt: skip
        for _ in range(frames):
            # Several events can arrive between two frames.
            for move in self.rng.choices(list(moves), list(moves.values()), k=self.rng.choice((1, 1, 2, 4))):
                move()
            self.frame(self.rng.choice((0, 1 / 60, 1 / 60, 0.1, 0.25)))

    def frame(self, seconds):
        app = self.app
        self.moves.append(("frame", seconds))
        app.state.shown.advance(seconds)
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

    def _resize(self):
        self.app.display.resize(self.rng.choice(SIZES))

    def _disturb(self):
        self.send(self.rng.choice((pygame.QUIT, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))


def _with_short_rounds(start):
    return lambda trial, setup, names, values, pairs, _, rng: start(trial, setup, names, values, 2, 0.4, rng)


def rampage(scenario, seed, frames, patch):
    """Play, then play with the replay; every recording that this leaves must verify. Returns how many there are."""
    patch.setenv("BOTFEEL_REPLAYS", str(Path("replays").resolve()))
    patch.setenv("BOTFEEL_SETTINGS", str(Path("settings.yaml").resolve()))
    monkey = Monkey(scenario, seed, patch)
    try:
        with closing(monkey.app):
            monkey.play_at_random(frames)
        monkey.watch(max(sorted(Path("replays").rglob("*.*")), key=lambda path: path.stat().st_size))
        with closing(monkey.app):
            monkey.play_at_random(frames // 4)
    except Exception as error:
        error.add_note("\n".join(map(str, monkey.moves)))
        raise
    paths = list(Path("replays").rglob("*.*"))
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
