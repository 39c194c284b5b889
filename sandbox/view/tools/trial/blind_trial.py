"""The designer's own blind trial of two presets, which Ctrl+B starts."""

import getpass
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from random import SystemRandom

import pygame

from sandbox.config.errors import InputError
from sandbox.config.messages import as_text
from sandbox.playtest.findings import preference_verdict
from sandbox.playtest.folder import MAX_TESTER_LETTERS, SittingWriter
from sandbox.playtest.plan import Order, Plan
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState, Phase
from sandbox.view.tools.trial.controller import TrialController
from sandbox.view.tools.trial.page import Option, Page
from sandbox.view.tools.trial.scripts import Script, Stopped, blind_rounds
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.tools.tuning.presets import Presets
from sandbox.view.ui.buttons import Button, ButtonGroup, Hotspots
from sandbox.view.ui.dialogs import Prompt, dim, draw_prompt
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import ENTER, USER_INPUT, is_click, is_key, is_shortcut
from sandbox.view.ui.style import BAD

_PAIRS, _ROUND_S = (6, 9, 12, 20), (10, 20, 30, 60)
_FOLDER = "playtests"


class BlindTrialSetup(Component):
    """Asks for the two presets and the trial's length, and then hands the trial to the `TrialController`."""

    def __init__(self, state: AppState, display: Display, trial: TrialController, dock: TuningDock) -> None:
        self._state, self._display, self._trial, self._dock = state, display, trial, dock
        self.buttons = Hotspots()
        self.presets: Presets | None = None
        """Those to choose from, while it is asking."""
        self.pairs, self.round_s = 9, 20

    def act(self, action: str, scene: Scene) -> bool:
        if action != "blind_trial":
            return False
        if self._state.phase is Phase.LIVE and self._state.session and self._dock.controller:
            self.presets = self._dock.controller.presets
            self.presets.refresh()
            self.buttons.begin()
            self._state.hold(self)
        else:
            self._display.say("A blind trial starts from a live fight.")
        return True

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if self.presets is None:
            return is_shortcut(event, pygame.K_b) and self.act("blind_trial", scene)
        if is_click(event):
            self.buttons.click(event.pos)
        elif is_key(event, *ENTER) and all(self.presets.chosen):
            self._start()
        elif is_key(event, pygame.K_ESCAPE) or event.type == pygame.QUIT:
            self._put_away()
        return event.type in USER_INPUT

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if self.presets:
            dim(surface := window.surface())
            draw_prompt(surface, self._display, self._prompt(self.presets), self.buttons)

    def _prompt(self, presets: Presets) -> Prompt:
        rows = [_preset_row(presets, slot) for slot in (0, 1)]
        for caption, name, options in (("Pairs", "pairs", _PAIRS), ("Seconds a round", "round_s", _ROUND_S)):
            rows.append(
                (caption, [Button(str(n), partial(setattr, self, name, n), n == getattr(self, name)) for n in options])
            )
        about = "In each pair you play both presets, in a hidden order, and say which felt better."
        start = Button("Start", self._start if all(presets.chosen) else None, key="Enter")
        rows.append(("", [start, Button("Cancel", self._put_away, key="Esc")]))
        return Prompt("Blind trial", [about], rows, ["Save presets of your own on the panel's Presets page."])

    def _start(self) -> None:
        presets, session, rng = self.presets, self._state.session, SystemRandom()
        assert presets and session
        own, behaviours = session.setup, session.setup.scenario.game.behaviours.folder
        try:
            setups = {
                as_text(name): replace(own, file_values={}, cli_set={**own.cli_set, **presets.read(name)})
                for name in map(str, presets.chosen)
            }
            plan, folder = Plan(setups, self.pairs, self.round_s, rng.randrange(100_000)), presets.folder.parent
            writer = SittingWriter(folder / _FOLDER, _user(), plan.conditions, behaviours.paths if behaviours else ())
        except InputError as error:
            self._display.say(str(error), BAD, 10)
            return
        self._put_away()
        self._trial.begin(_trial(plan, plan.orders_left("", [], rng), writer), self._ended)

    def _put_away(self) -> None:
        self.presets = None
        self._state.release(self)

    def _ended(self, error: InputError | None) -> None:
        self._state.leave()
        if error:
            self._display.say(str(error), BAD, 10)


def _trial(plan: Plan, orders: list[Order], writer: SittingWriter) -> Script:
    choices = writer.sitting.choices
    try:
        with closing(writer), suppress(Stopped):
            yield from blind_rounds(plan, orders, writer)
            writer.sitting.finished = True
            writer.save()
    finally:
        # The window may be closing in mid-trial, and the terminal may be gone.
        verdict, saved = preference_verdict(plan.setups, choices), f"The rounds are saved in {writer.folder}"
        with suppress(OSError, UnicodeError):
            print(f"Blind trial: {verdict[0]}", *verdict[1:], saved, sep="\n  ", flush=True)
    pairs = [
        f"Pair {number}: “{choice.order[0]}”, then “{choice.order[1]}”. "
        + ("No difference." if choice.preferred is None else f"You chose “{choice.preferred}”.")
        for number, choice in enumerate(choices, 1)
    ]
    if choices:
        done = Option("Back to your fight", None, "Enter")
        yield Page(verdict[0], [" ".join(verdict[1:])], [done], "Revealed", small_print=[*pairs, saved])


def _user() -> str:
    try:
        return getpass.getuser()[:MAX_TESTER_LETTERS]
    except (OSError, KeyError, ImportError):
        return "designer"


def _preset_row(presets: Presets, slot: int) -> ButtonGroup:
    names = [*presets.files, *presets.shipped]
    return f"Preset {'AB'[slot]}", [
        Button(name, partial(presets.choose, slot, name), name == presets.chosen[slot]) for name in names
    ]
