"""The editor: the set-up with tools to change it, or the running fight with orders to give."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from sandbox.config.errors import InputError
from sandbox.core.events.base import Event
from sandbox.match.as_scenario import as_scenario
from sandbox.view.buttons import Button, Buttons
from sandbox.view.editor.bench import Bench
from sandbox.view.editor.controls import Controls
from sandbox.view.editor.live_bench import LiveBench
from sandbox.view.editor.preview import Preview
from sandbox.view.editor.problems import Problems
from sandbox.view.editor.setup_bench import SetupBench
from sandbox.view.editor.sketch import Sketch
from sandbox.view.editor.toolbar import Toolbar
from sandbox.view.editor.tools import TOOLS
from sandbox.view.keys import Action
from sandbox.view.layer import WINDOW, Layer
from sandbox.view.layers.help import Help
from sandbox.view.layers.rewind import Rewind
from sandbox.view.layers.steering import Steering
from sandbox.view.layers.tuner import Tuner
from sandbox.view.layers.workshop import Workshop
from sandbox.view.modal import Hold
from sandbox.view.panel.line_editor import COMMAND
from sandbox.view.screen import Screen
from sandbox.view.style import BAD
from sandbox.view.widgets import titled

_ALWAYS = {"up", "left", "down", "right", "zoom_in", "zoom_out", "map", "help", "screenshot", "menu", "Sound"}
"""The actions, and groups of them, that work in the editor."""
_IN_THE_FIGHT = {"pause", "step", "slower", "faster", "normal_speed", "Overlays"}
_REFUSAL_S = 5


class Editor(Layer):
    order = WINDOW + 30
    in_pictures = False
    actions = (Action("editor", "F2", "Edit the set-up, or give orders", "Window"),)

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.bench: Bench | None = None
        """None while the editor is closed."""
        self.buttons, self.problems, self._hold = Buttons(), Problems(screen), Hold(screen, "editor")
        self._controls = Controls(screen, self.buttons)
        self._setup: SetupBench | None = None
        self._refusal = "", 0.0

    @property
    def refusal(self) -> str:
        return self._refusal[0] if self.screen.clock < self._refusal[1] else ""

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._refusal = f"Not done: {error.cause.rstrip('.')}.", self.screen.clock + _REFUSAL_S

    def act(self, action: str) -> bool | None:
        if action == "editor":
            with self._refusing():
                (self.play if self.bench else self.open)()
            return True
        if self.bench is None:
            return None
        known = self.screen.keys.actions.get(action)
        allowed = _ALWAYS | _IN_THE_FIGHT if isinstance(self.bench, LiveBench) else _ALWAYS
        return allowed.isdisjoint((action, known and known.group))

    def open(self) -> None:
        screen, workshop, panel = self.screen, self.screen.layer(Workshop), self.screen.layer(Tuner).panel
        if workshop.blueprint is None or workshop.session is None or not screen.layer(Rewind).history.recorder:
            screen.say("A replay cannot be edited. Save a moment of it as a scenario, and open that.", BAD, 5)
            return
        screen.layer(Rewind).resume()
        self._before = screen.spectating, bool(panel and panel.visible), screen.layer(Steering).zoom
        self._hold.take()
        screen.spectating, screen.layer(Steering).roaming, workshop.clash = True, False, None
        if panel:
            panel.visible = False
        self._show_setup()

    def play(self) -> None:
        """Close; the fight starts again only if the set-up has changed."""
        if isinstance(self.bench, SetupBench) and self.screen.layer(Workshop).play():
            self.screen.say("Restarted with your set-up")
        self.leave()

    def leave(self) -> None:
        screen, workshop, panel = self.screen, self.screen.layer(Workshop), self.screen.layer(Tuner).panel
        if self.bench and workshop.session:
            self._hold.release()
            self.bench, screen.session, workshop.deferred, screen.footer = None, workshop.session, False, 0
            screen.spectating, had_panel, screen.layer(Steering).zoom = self._before
            workshop.keep_camera()
            if panel:
                panel.visible = had_panel
            screen.update(0)

    def _show_setup(self) -> None:
        workshop = self.screen.layer(Workshop)
        assert workshop.blueprint and workshop.session
        if self._setup is None or self._setup.blueprint is not workshop.blueprint:
            self._setup = SetupBench(workshop.blueprint)
        self._setup.choose("select")
        self.buttons.begin(None)
        self.bench, workshop.deferred, workshop.session.paused = self._setup, True, True
        self._preview(self._setup)

    def _preview(self, bench: SetupBench) -> None:
        self._previewed = bench.blueprint.scenario
        self.screen.layer(Workshop).keep_camera()
        self.screen.session = Preview(bench.finder, self.screen.stage)

    def _show_fight(self) -> None:
        workshop = self.screen.layer(Workshop)
        assert workshop.session
        workshop.play()
        workshop.keep_camera()
        self.bench, self.screen.session, workshop.deferred = LiveBench(workshop.session), workshop.session, False
        self.screen.update(0)

    def _take_moment(self) -> None:
        workshop = self.screen.layer(Workshop)
        assert workshop.blueprint and workshop.session
        # The designer's tuning stays hers, in the panel.
        own = {key: getattr(workshop.blueprint.scenario, key) for key in ("set", "name")}
        workshop.blueprint.become(as_scenario(workshop.session.match).model_copy(update=own))
        self._show_setup()

    def handle(self, event: pygame.Event) -> bool:
        escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if self.bench is None or (escape and self.screen.layer(Help).open):
            return False
        if event.type == pygame.KEYDOWN and event.mod & COMMAND and event.key == pygame.K_s:
            self.screen.layer(Workshop).ask_to_save()
            return True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._refusal = "", 0.0
        taken = True
        with self._refusing():
            taken = self._controls.handle(self.bench, event)
            self._keep_up(edited=True)
        if taken:
            # Until they are drawn again, the buttons may be those of a thing that is no longer selected.
            self.buttons.begin(None)
        return taken

    def _keep_up(self, edited: bool) -> None:
        """Show the set-up as it now is. One that was not `edited` here has come from its file."""
        if isinstance(bench := self.bench, SetupBench) and bench.blueprint.scenario is not self._previewed:
            if not edited:
                bench.choose(bench.tool)
            try:
                self._preview(bench)
            except InputError:
                bench.travel(back=True)
                raise

    def reset(self) -> None:
        # The timeline has just given the footer back, and the map would jump for a frame.
        if self.bench:
            self.screen.footer = self._toolbar(self.bench).height(self.screen, self.buttons)

    def update(self, seconds: float, events: list[Event]) -> None:
        if bench := self.bench:
            with self._refusing():
                self._keep_up(edited=False)
            self._controls.aim(bench)
            if isinstance(bench, SetupBench):
                self.problems.follow(bench.blueprint.scenario, bench.gesture is not None)
            self.screen.footer = self._toolbar(bench).height(self.screen, self.buttons)

    def _toolbar(self, bench: Bench) -> Toolbar:
        screen, workshop, editing = self.screen, self.screen.layer(Workshop), isinstance(bench, SetupBench)
        views = [
            Button("Set-up", self._show_setup, editing, "Where everything is when the fight starts."),
            Button("Fight", self._show_fight, not editing, "Give orders in the running fight."),
        ]
        if isinstance(bench, SetupBench):
            blueprint = bench.blueprint
            tools = [
                Button(titled(tool), partial(bench.choose, tool), tool == bench.tool, tip, str(number))
                for number, (tool, tip) in enumerate(TOOLS.items(), 1)
            ]
            edits = [
                Button("Undo", partial(bench.travel, True) if blueprint.undo_steps else None, tip="Ctrl+Z"),
                Button("Redo", partial(bench.travel, False) if blueprint.redo_steps else None, tip="Ctrl+Y"),
                Button("Delete", partial(self._controls.delete, bench) if bench.selected else None),
                Button("Save •" if blueprint.unsaved else "Save", workshop.ask_to_save, tip="As a scenario: Ctrl+S"),
            ]
        else:
            run = "Run" if screen.session.paused else "Pause"
            tools = [Button(run, partial(screen.act, "pause"), key=screen.keys.label("pause"))]
            tip = "Every soldier becomes one that you can move, with its place, health and order."
            edits = [Button("Make this moment the set-up", self._take_moment, tip=tip)]
        tip = "Close the editor. The fight restarts only if you changed the set-up."
        play = Button("Play", self.play, tip=tip, key=screen.keys.label("editor"))
        return Toolbar([("", views), ("", tools), ("", edits), ("", [play])], bench.options())

    def draw(self, canvas: pygame.Surface) -> None:
        self.buttons.begin(self.screen.pointer)
        if self.screen.layer(Help).open:
            return
        if isinstance(self.bench, SetupBench):
            sketch = Sketch(self.screen, canvas)
            sketch.setup(self.bench)
            self.problems.draw(canvas, sketch, self.buttons)
        elif isinstance(self.bench, LiveBench):
            Sketch(self.screen, canvas).live(self.bench)

    def draw_over(self, window: pygame.Surface) -> None:
        if self.bench:
            self._toolbar(self.bench).draw(self.screen, self.buttons, window, self.bench.help, self.refusal)
