"""What the mouse and the keyboard do in the editor."""

import pygame

from sandbox.view.render.scene import Scene
from sandbox.view.tools.camera_controller import CameraController
from sandbox.view.tools.editor.brushes import TOOLS
from sandbox.view.tools.editor.setup_tab import SetupTab
from sandbox.view.tools.editor.tab import EditorTab
from sandbox.view.ui.buttons import Hotspots
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import COMMAND, ENTER, code_of

_GRIP_PIXELS = 10
_TOOL_KEYS = {code_of(str(number)): tool for number, tool in enumerate(TOOLS, 1)}


class EditorInput:
    """Turns events into calls on the open tab. Its methods raise `InputError` where the tab refuses."""

    def __init__(self, display: Display, buttons: Hotspots, camera: CameraController) -> None:
        self._display, self._buttons, self._camera = display, buttons, camera
        self._panning = False

    def aim(self, tab: EditorTab, scene: Scene) -> None:
        pointer = self._display.pointer
        tab.grip_m = scene.px(_GRIP_PIXELS) / scene.camera.per_metre
        on_map = pointer and self._display.viewport.collidepoint(pointer) and not self._buttons.at(pointer)
        tab.pointer = scene.camera.to_metres(*pointer) if pointer and on_map else None

    def handle(self, tab: EditorTab, event: pygame.Event, scene: Scene) -> bool:
        self.aim(tab, scene)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            tab.no_snap = bool(event.mod & pygame.KMOD_SHIFT)
            return event.type == pygame.KEYDOWN and self._key(tab, event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3:
            if event.button == 1 and tab.pointer:
                self._panning = not tab.press(tab.pointer)
            elif event.button == 1:
                self._buttons.click(event.pos)
            elif tab.ordering:
                tab.finish()
            else:
                self._panning = True
            return True
        if event.type == pygame.MOUSEBUTTONUP and event.button <= 3:
            self._panning = False
            if event.button == 1:
                tab.release()
        elif event.type == pygame.MOUSEMOTION and self._panning:
            per_metre = scene.camera.per_metre
            self._camera.pan(scene, -event.rel[0] / per_metre, -event.rel[1] / per_metre)
        elif event.type == pygame.MOUSEMOTION:
            tab.drag(scene.camera.to_metres(*event.pos))
        return False

    def _key(self, tab: EditorTab, event: pygame.Event) -> bool:
        if event.key == pygame.K_ESCAPE:
            return tab.cancel()
        if event.key in ENTER:
            tab.finish()
            return True
        return isinstance(tab, SetupTab) and self._setup_key(tab, event)

    def _setup_key(self, tab: SetupTab, event: pygame.Event) -> bool:
        command = event.mod & COMMAND
        if command and event.key in (pygame.K_z, pygame.K_y):
            tab.undo_or_redo(back=event.key == pygame.K_z and not tab.no_snap)
        elif command and event.key == pygame.K_d:
            tab.duplicate()
        elif event.scancode in _TOOL_KEYS:
            tab.choose(_TOOL_KEYS[event.scancode])
        elif event.key == pygame.K_r:
            tab.turn(-45 if tab.no_snap else 45)
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self.delete(tab)
        else:
            return False
        return True

    def delete(self, tab: SetupTab) -> None:
        if dropped := tab.delete():
            self._display.say(f"Deleted, with the orders, script steps and expectations that named it: {dropped}.")
