"""The interactive application, without the window itself: events in, pixels out."""

import logging
from collections.abc import Callable
from contextlib import ExitStack

import pygame

from sandbox.config.disk import explanation
from sandbox.config.errors import InputError
from sandbox.config.limits import limit_log
from sandbox.config.messages import shown
from sandbox.view.app.compositor import Compositor
from sandbox.view.app.wiring import WindowParts, is_allowed
from sandbox.view.state.app_state import AppState
from sandbox.view.state.review import Review
from sandbox.view.state.session import Session
from sandbox.view.state.settings import Settings, settings_path
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyBindings
from sandbox.view.ui.style import BAD
from sandbox.view.ui.text_input import TextInput


class _Notices(logging.Handler):
    """Shows what is logged in the window."""

    def __init__(self, display: Display) -> None:
        super().__init__()
        self._display = display

    def emit(self, record: logging.LogRecord) -> None:
        text = record.getMessage()
        self._display.say(f"{text[:1].upper()}{text[1:]}.", BAD, 10)


class Application(Compositor):
    """Passes input to the components that are active in the present phase, and updates them."""

    def __init__(self, start: Session | Review, size: tuple[int, int], forgiving: bool = False) -> None:
        """A component that the disk or a file fails only says so. If `forgiving`, so does one with a bug."""
        super().__init__(size)
        self._forgiving = forgiving
        self.faults: dict[str, Exception] = {}
        """The first internal error of each hook that has had one."""
        self.keys, self.settings = KeyBindings(), Settings(settings_path())
        self.text_input = TextInput()
        self.state = AppState(start, on_hold=self.keys.down.clear)
        self.parts = WindowParts(self.state, self.display, self.keys, self.settings, self.act)
        self.keys.add(action for component, _ in self.parts.table for action in component.actions)
        if unknown := self.keys.choose(self.settings.now.keys):
            self.settings.trouble = f"{self.settings.path}: there is no key {shown(unknown[0])}; its default is in use."
        self._notices = _Notices(self.display)
        limit_log.addHandler(self._notices)
        self.update(0)

    @property
    def typing(self) -> bool:
        return any(component.typing for component in self.active)

    def handle(self, event: pygame.Event) -> None:
        self._follow_state()
        self.keys.note_release(event)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.display.pointer = event.pos
        handled = any(self._call(component.handle, event, self.scene) for component in reversed(self.active))
        if not handled and (code := self.keys.pressed(event)) is not None:
            taken = [self.act(action) for action in self.keys.bound_to(code)]
            if not any(taken) and event.type != pygame.MOUSEWHEEL:
                self.keys.down.add(code)
        self._follow_state()

    def act(self, action: str) -> bool:
        """True if a component took the action, or the phase has no use for it."""
        self._follow_state()
        if not is_allowed(action, self.keys, self.state):
            return True
        taken = any(self._call(component.act, action, self.scene) for component in reversed(self.active))
        self._follow_state()
        return taken

    def advance(self, seconds: float) -> None:
        """Let this much real time pass in what is shown."""
        try:
            self.state.shown.advance(seconds)
        except InputError as error:
            self._leave_review(error)

    def update(self, seconds: float) -> None:
        self._showing = self._to_show()
        try:
            self.show(self.state.shown, self.state.viewing, self.parts.active_in(self.state.phase), seconds)
        except InputError as error:
            self._leave_review(error)
        if trouble := self.settings.trouble:
            self.settings.trouble = None
            self.display.say(trouble, BAD, 10)
        if (session := self.state.history.session) and (trouble := session.logs.take_news()):
            self.display.say(trouble, BAD, 10)
        self._follow_state()

    def close(self) -> None:
        """Every component is closed, whichever of them fails."""
        limit_log.removeHandler(self._notices)
        with ExitStack() as stack:
            for component, _ in reversed(self.parts.table):
                stack.callback(component.close)

    def _call(self, hook: Callable[..., object], *arguments: object) -> object:
        try:
            return hook(*arguments)
        except Exception as error:
            # A tick that failed halfway, as under the step key, leaves a fight that cannot go on.
            if (session := self.state.session) and session.failure is error:
                raise
            if isinstance(error, InputError | OSError):
                self.display.say(explanation(error), BAD, 8)
            elif not self._forgiving:
                raise
            elif self.faults.setdefault(hook.__qualname__, error) is error:
                logging.getLogger("botfeel").error("%s failed with %r", hook.__qualname__, error)
                self.display.say(f"A bug in Botfeel stopped that: {error!r}. Your work is safe.", BAD, 10)
            return False

    def _leave_review(self, error: InputError) -> None:
        """A recording that can no longer be read must not take the live fight with it."""
        if not (self.state.history.review and self.state.history.recorder):
            raise error
        self.state.resume()
        self.display.say(str(error), BAD, 10)

    def _to_show(self) -> tuple[object, ...]:
        # A seek is left to the next frame, since a drag along the timeline makes many.
        return self.state.phase, self.state.shown, self.state.session and self.state.session.epoch

    def _follow_state(self) -> None:
        """After a change of phase or of fight, make a new scene at once, so that no input acts on the old one."""
        if self._showing != self._to_show():
            self.update(0)
        self.display.aiming = self.display.pointer is not None and not self.parts.wants_cursor()

    def _fit_viewport(self) -> None:
        # The width comes first, since the editor's toolbar wraps to it.
        viewport, (width, height) = self.display.viewport, self.display.size
        viewport.width = max(width - self.parts.docked_width(), 1)
        viewport.height = max(height - self.parts.footer_height(), 1)
