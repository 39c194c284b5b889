"""The fight's name, seed, clock and status lines; the player's health and weapons."""

import math
from functools import lru_cache

import pygame

from sandbox.config.game.vehicles import CHASSIS
from sandbox.config.game.weapons import BLADE, WEAPONS
from sandbox.config.names import NOBODY
from sandbox.match.frame import Player
from sandbox.view.art.sprites import TOKENS
from sandbox.view.layer import HUD, Layer
from sandbox.view.layers.tripod import Tripod
from sandbox.view.style import ACCENT, BAD, COOL, GOOD, MUTED, TEXT, card, lettering
from sandbox.view.widgets import bar, boxed, column, put, put_below, row, titled
from sandbox.world.bodies import MOUNTED, TOOL


@lru_cache(4)
def _heading(
    title: str, details: str, pace: str, status: tuple[str, ...], keys: str, pixels: int, wrap: int
) -> pygame.Surface:
    parts = [lettering(title, pixels, TEXT, True), lettering(details, pixels, MUTED)]
    head = row([*parts, *([lettering(pace, pixels, ACCENT, True)] if pace else [])], pixels * 2 // 3)
    lines = [lettering(line, pixels, wrap=wrap) for line in status if line]
    lines += [lettering(keys, pixels * 6 // 7, MUTED, wrap=wrap)] if keys else []
    return boxed(column([head, *lines], pixels // 4), pixels * 4 // 5)


class Heading(Layer):
    order = HUD + 8

    def draw(self, canvas: pygame.Surface) -> None:
        screen, session, frame, px = self.screen, self.screen.session, self.screen.scene.frame, self.screen.px
        details = f"seed {session.seed}   {int(frame.time // 60)}:{int(frame.time % 60):02}"
        notes = ["PAUSED" * session.paused, f"{session.speed:g}×" * (session.speed != 1)]
        if screen.live:
            details += f"   {screen.keys.label('help')} help"
            through = screen.layer(Tripod).follow
            view = "FREE CAMERA" if screen.spectating else "ALL SHOWN" * screen.show_all
            notes += [f"AS {through} KNOWS IT" if through else view]
        extras = (action for action in screen.keys.actions.values() if action.name.startswith("mode."))
        keys = "    ".join(f"{screen.keys.label(action.name)}: {action.help}" for action in extras)
        pace, wrap = "   ".join(filter(None, notes)), max(canvas.width - px(400), px(200))
        heading = _heading(session.title[:40], details, pace, frame.status, keys, px(14), wrap)
        put_below(canvas, heading, screen.notes, topleft=(px(14), px(14)))


class Vitals(Layer):
    order = HUD + 10
    in_pictures = False

    def draw(self, canvas: pygame.Surface) -> None:
        scene, px = self.screen.scene, self.screen.px
        if (player := scene.frame.player) is None or self.screen.spectating or not scene.bodies["alive"][player.handle]:
            return
        box = put(canvas, card((px(400), px(104)), px(8)), bottomright=(canvas.width - px(14), canvas.height - px(14)))
        self._condition(canvas, player, box.x + px(14), box.y)
        self._weapon(canvas, player, box.right - px(14), box.y)
        x = box.x + px(14)
        for slot, weapon in enumerate(player.weapons[:MOUNTED]):
            if weapon != NOBODY or slot == TOOL:
                name = "Tool" if slot == TOOL else titled(WEAPONS[weapon])
                label = lettering(
                    f"{self.screen.keys.label(f'slot_{slot + 1}')} {name}",
                    px(12),
                    ACCENT if slot == player.slot else MUTED,
                )
                x = put(canvas, label, midleft=(x, box.bottom - px(17))).right + px(14)

    def _condition(self, canvas: pygame.Surface, player: Player, x: int, y: int) -> None:
        scene, px = self.screen.scene, self.screen.px
        body, kind = scene.bodies[player.handle], scene.kind(player.handle)
        title, second = titled(kind), (body["armour"], body["full_armour"], COOL)
        if (riding := body["riding"]) != NOBODY:
            title = f"{titled(scene.kind(riding))} {CHASSIS[scene.kind(riding)].seats[body['seat']].role}"
            second = scene.bodies["health"][riding], scene.bodies["full_health"][riding], ACCENT
        TOKENS.put(canvas, x + px(8), y + px(20), scene.team(player.handle), kind, px(16))
        name = put(canvas, lettering(title, px(14), TEXT, True), midleft=(x + px(24), y + px(20)))
        tally = lettering(f"K {player.kills}  D {player.deaths}", px(12), MUTED)
        put(canvas, tally, midleft=(name.right + px(10), name.centery))
        health = body["health"], body["full_health"], GOOD if body["health"] > 0.3 * body["full_health"] else BAD
        for line, (left, full, colour) in enumerate((health, second)):
            middle = y + px(44 + 18 * line)
            bar(canvas, (x, middle - px(5), px(170), px(10)), left / max(full, 1), colour)
            put(canvas, lettering(str(math.ceil(left)), px(14), colour, True), midleft=(x + px(178), middle))

    def _weapon(self, canvas: pygame.Surface, player: Player, right: int, y: int) -> None:
        px, weapon, loaded = self.screen.px, player.weapons[player.slot], player.loaded[player.slot]
        grenades = lettering(f"{player.grenades} grenade{'s' * (player.grenades != 1)}", px(12), MUTED)
        put(canvas, grenades, midright=(right, y + px(66)))
        if weapon != NOBODY:
            put(canvas, lettering(titled(WEAPONS[weapon]), px(12), MUTED), midright=(right, y + px(16)))
        if weapon != NOBODY and WEAPONS[weapon] != BLADE:
            spare = "∞" if player.slot == MOUNTED else player.spare[player.slot]
            rest = put(canvas, lettering(f" / {spare}", px(15), MUTED), midright=(right, y + px(45)))
            colour = MUTED if player.reloaded is not None else TEXT if loaded else BAD
            put(canvas, lettering(str(loaded), px(28), colour, True), midright=(rest.left, y + px(41)))
