"""The fight's name, seed, clock and status lines; the player's health and weapons."""

import math
from functools import lru_cache

import pygame

from sandbox.config.messages import counted
from sandbox.config.names import NOBODY
from sandbox.match.frame import Player
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import TOKENS
from sandbox.view.ui.keys import KeyBindings
from sandbox.view.ui.layout import bar, boxed, column, put, put_below, row
from sandbox.view.ui.style import ACCENT, BAD, COOL, GOOD, MUTED, TEXT, card, render_text
from sandbox.world.bodies import MOUNTED, TOOL


@lru_cache(4)
def _heading(
    title: str, details: str, pace: str, status: tuple[str, ...], keys: str, pixels: int, wrap: int
) -> pygame.Surface:
    parts = [render_text(title, pixels, TEXT, True), render_text(details, pixels, MUTED)]
    head = row([*parts, *([render_text(pace, pixels, ACCENT, True)] if pace else [])], pixels * 2 // 3)
    lines = [render_text(line, pixels, wrap=wrap) for line in status if line]
    lines += [render_text(keys, pixels * 6 // 7, MUTED, wrap=wrap)] if keys else []
    return boxed(column([head, *lines], pixels // 4), pixels * 4 // 5)


class StatusHeading(Component):
    """The top left card: the fight's name, seed and clock, and the mode's status lines."""

    def __init__(self, keys: KeyBindings | None) -> None:
        """A picture has no `keys`, and says nothing of keys or of the camera."""
        self._keys = keys

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        frame, px, mode_keys = scene.frame, scene.px, ""
        details = f"seed {scene.seed}   {int(frame.time // 60)}:{int(frame.time % 60):02}"
        notes = ["PAUSED" * scene.paused, f"{scene.speed:g}×" * (scene.speed != 1)]
        if keys := self._keys:
            details += f"   {keys.label('help')} help"
            view = "FREE CAMERA" if scene.spectating else "ALL SHOWN" * scene.show_all
            notes += [f"AS {scene.through} KNOWS IT" if scene.through else view]
            extras = (action for action in keys.actions.values() if action.name.startswith("mode."))
            mode_keys = "    ".join(f"{keys.label(action.name)}: {action.help}" for action in extras)
        pace, wrap = "   ".join(filter(None, notes)), max(canvas.width - px(400), px(200))
        heading = _heading(scene.title[:40], details, pace, frame.status, mode_keys, px(14), wrap)
        put_below(canvas, heading, scene.display.notes, topleft=(px(14), px(14)))


class Vitals(Component):
    """The bottom right card: the player's health, armour and weapons."""

    def __init__(self, keys: KeyBindings) -> None:
        self._keys = keys

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        px = scene.px
        if (possessed := scene.possessed) and not scene.spectating:
            note = render_text(f"You are {possessed}. {self._keys.label('possess')} gives it back.", px(13), COOL, True)
            put(canvas, boxed(note, px(10)), bottomright=(canvas.width - px(422), canvas.height - px(14)))
        if (player := scene.frame.player) is None or scene.spectating or not scene.bodies["alive"][player.handle]:
            return
        box = put(canvas, card((px(400), px(104)), px(8)), bottomright=(canvas.width - px(14), canvas.height - px(14)))
        self._condition(canvas, scene, player, box.x + px(14), box.y)
        self._weapon(canvas, scene, player, box.right - px(14), box.y)
        x = box.x + px(14)
        for slot, weapon in enumerate(player.weapons[:MOUNTED]):
            if weapon != NOBODY or slot == TOOL:
                name = "Tool" if slot == TOOL else scene.weapon(weapon).label
                key = self._keys.label(f"slot_{slot + 1}")
                label = render_text(f"{key} {name}", px(12), ACCENT if slot == player.slot else MUTED)
                x = put(canvas, label, midleft=(x, box.bottom - px(17))).right + px(14)

    def _condition(self, canvas: Canvas, scene: Scene, player: Player, x: int, y: int) -> None:
        px = scene.px
        body, kind = scene.bodies[player.handle], scene.soldier_class(player.handle)
        title, second = kind.label, (body["armour"], body["full_armour"], COOL)
        if (riding := body["riding"]) != NOBODY:
            title = f"{scene.model(riding).label} {scene.model(riding).seats[body['seat']].role}"
            second = scene.bodies["health"][riding], scene.bodies["full_health"][riding], ACCENT
        TOKENS.put(canvas, x + px(8), y + px(20), scene.team_look(player.handle), kind.look, px(16))
        name = put(canvas, render_text(title, px(14), TEXT, True), midleft=(x + px(24), y + px(20)))
        tally = render_text(f"K {player.kills}  D {player.deaths}", px(12), MUTED)
        put(canvas, tally, midleft=(name.right + px(10), name.centery))
        health = body["health"], body["full_health"], GOOD if body["health"] > 0.3 * body["full_health"] else BAD
        for line, (left, full, colour) in enumerate((health, second)):
            middle = y + px(44 + 18 * line)
            bar(canvas, (x, middle - px(5), px(170), px(10)), left / max(full, 1), colour)
            put(canvas, render_text(str(math.ceil(left)), px(14), colour, True), midleft=(x + px(178), middle))

    def _weapon(self, canvas: Canvas, scene: Scene, player: Player, right: int, y: int) -> None:
        px, weapon, loaded = scene.px, player.weapons[player.slot], player.loaded[player.slot]
        label = list(scene.game.throwables.values())[player.throwable % len(scene.game.throwables)].label
        carried = counted(player.grenades, "grenade") if label == "Grenade" else f"{label} × {player.grenades}"
        grenades = render_text(carried, px(12), MUTED)
        put(canvas, grenades, midright=(right, y + px(66)))
        if weapon != NOBODY:
            put(canvas, render_text(scene.weapon(weapon).label, px(12), MUTED), midright=(right, y + px(16)))
        if weapon != NOBODY and scene.weapon(weapon).look != "blade":
            spare = "∞" if player.slot == MOUNTED else player.spare[player.slot]
            rest = put(canvas, render_text(f" / {spare}", px(15), MUTED), midright=(right, y + px(45)))
            colour = MUTED if player.reloaded is not None else TEXT if loaded else BAD
            put(canvas, render_text(str(loaded), px(28), colour, True), midright=(rest.left, y + px(41)))
