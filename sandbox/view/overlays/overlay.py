"""Overlays of what bots think. Any subclass of `Overlay` in a file of this package is found and given its key."""

from sandbox.bots.bot import Bot
from sandbox.core.discovery import import_all
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.ui.keys import KeyAction
from sandbox.view.ui.layout import put_apart
from sandbox.view.ui.style import TEXT, mix, outlined_text

OVERLAYS: dict[str, type["Overlay"]] = {}
"""By name, in drawing order."""
_MAX_BOTS = 30


class Overlay:
    """Something drawn for each bot near the middle of the picture, while it is switched on."""

    name: str
    """For `--overlay`, and for its key binding."""
    key = ""
    """Its default key, by SDL's scancode name. With none, the user gives it one on the menu's Keys page."""
    help: str
    on = False
    warns_player = False
    """Whether it is asked to draw on the player's enemies even while it is off."""

    def __init_subclass__(cls) -> None:
        if OVERLAYS.setdefault(cls.name, cls) is not cls:
            raise TypeError(f"{cls.__name__} and {OVERLAYS[cls.name].__name__} are both named {cls.name!r}.")

    def draw(self, canvas: Canvas, scene: Scene, bot: Bot, x: float, y: float) -> None:
        """`x` and `y` are the pixel at which the bot is drawn."""

    def label(self, bot: Bot) -> str:
        """Text to put under the bot. A label that would cover another is left out."""
        return ""


class BotOverlays(Component):
    """Gives each overlay its key, and draws those that are on."""

    def __init__(self) -> None:
        import_all("sandbox.view.overlays")
        self.by_name = {name: kind() for name, kind in OVERLAYS.items()}
        by_key = sorted(self.by_name.values(), key=lambda overlay: overlay.key)
        self.actions = tuple(KeyAction(overlay.name, overlay.key, overlay.help, "Overlays") for overlay in by_key)

    @property
    def names_on(self) -> list[str]:
        return [name for name, overlay in self.by_name.items() if overlay.on]

    def act(self, action: str, scene: Scene) -> None:
        if overlay := self.by_name.get(action):
            overlay.on = not overlay.on
            scene.display.say(f"{overlay.help}: {'on' if overlay.on else 'off'}")

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if scene.match is None:
            return
        overlays, labels = [overlay for overlay in self.by_name.values() if overlay.on or overlay.warns_player], []
        among = scene.shown & scene.bodies["alive"] & ~scene.bodies["vehicle"]
        if not self.names_on:
            among &= scene.player is not None and scene.enemies_of(scene.player)
        for handle in scene.nearest(among, _MAX_BOTS):
            if bot := scene.match.bot_manager.bots.get(handle):
                x, y = scene.pixels[handle].tolist()
                for overlay in overlays:
                    overlay.draw(canvas, scene, bot, x, y)
                if text := " · ".join(filter(None, (overlay.label(bot) for overlay in overlays))):
                    label = outlined_text(text, scene.px(12), mix(scene.team_look(handle).text, TEXT, 0.5))
                    labels.append((label, label.get_rect(midtop=(x, y + scene.figure_scale * 0.8))))
        put_apart(canvas, labels, [])
