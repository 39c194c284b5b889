"""The menu of a terminal: resupply, another class, or a vehicle."""

from typing import NamedTuple

import pygame

from sandbox.config.game.soldiers import Loadout
from sandbox.config.game_file.game import default_label
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SPRITES, TOKENS, hull
from sandbox.view.tools.player_controller import PlayerController
from sandbox.view.ui.buttons import Hotspot, Hotspots
from sandbox.view.ui.keys import KeyBindings, is_key
from sandbox.view.ui.layout import put
from sandbox.view.ui.style import ACCENT, MUTED, SLATE, TEXT, card, render_text
from sandbox.world.bodies import Use
from sandbox.world.reach import within_reach
from sandbox.world.things import Actor, Terminal

_ROW, _WIDTH, _HEAD, _PAD = 42, 270, 46, 10
_MOST_ROWS = 11


class TerminalItem(NamedTuple):
    """One thing that a terminal offers."""

    use: Use
    choice: int
    title: str
    note: str


class TerminalMenu(Component):
    """Opens when the player uses a terminal, and closes on a choice or out of reach."""

    def __init__(self, player: PlayerController, keys: KeyBindings) -> None:
        self._player, self._keys, self.hotspots = player, keys, Hotspots()
        self.terminal: Terminal | None = None

    def reset(self, scene: Scene) -> None:
        self.terminal, self._chosen = None, 0
        self.items: list[TerminalItem] = []

    def act(self, action: str, scene: Scene) -> bool:
        player = self._player
        if self.terminal and action in ("use", "fire"):
            if action == "use" or self.hotspots.at(scene.display.pointer):
                self._pick()
            self.reset(scene)
            return True
        if action == "use" and player.actor and player.offer and player.offer[0] == Use.RESUPPLY:
            assert isinstance(player.offer[1], Terminal)
            self.terminal, self.items = player.offer[1], self._items_of(scene, player.actor, player.offer[1])
            self._lay_out(scene)
            return True
        return False

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if not self.terminal:
            return False
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._chosen = self.hotspots.index(spot) if (spot := self.hotspots.at(event.pos)) else self._chosen
        elif is_key(event, pygame.K_UP, pygame.K_DOWN):
            self._chosen = (self._chosen + (1 if event.key == pygame.K_DOWN else -1)) % len(self.items)
            return True
        elif is_key(event, pygame.K_RETURN, pygame.K_ESCAPE):
            if event.key == pygame.K_RETURN:
                self._pick()
            self.reset(scene)
            return True
        return False

    def _pick(self) -> None:
        if self.terminal:
            item = self.items[self._chosen]
            self._player.hold_use(item.use, self.terminal, item.choice)

    def _items_of(self, scene: Scene, actor: Actor, terminal: Terminal) -> list[TerminalItem]:
        match, items = scene.match, [TerminalItem(Use.RESUPPLY, 0, "Resupply", "Armour, ammunition, grenades")]
        assert match
        game = scene.game
        for choice, (class_name, suit) in enumerate(game.kits):
            if class_name in game.classes_of(actor.team):
                kit = match.tuning.profile(actor.team, class_name)[Loadout]
                carried = (arm for arm in (kit.primary, kit.secondary, kit.third) if arm != "none")
                arms = (game.weapons[a].label if a in game.weapons else suit if a == "suit" else a for a in carried)
                note = default_label(", ".join(arms).replace("_", "-"))
                items.append(TerminalItem(Use.REFIT, choice, game.classes[class_name].label, note))
        for name in game.garage if terminal.pad else ():
            model, seats = game.vehicles[name], len(game.vehicles[name].seats)
            note = f"{'Aircraft, ' * model.flies}{seats} seat{'s' * (seats > 1)}"
            items.append(TerminalItem(Use.PULL, game.index("vehicles", name), model.label, note))
        return items

    def update(self, scene: Scene) -> None:
        match, actor = scene.match, self._player.actor
        if self.terminal and not (match and actor and within_reach(match.world, actor, self.terminal)):
            self.reset(scene)

    def _lay_out(self, scene: Scene) -> pygame.Rect:
        """Gives each item its hotspot, and returns the box round them."""
        px, viewport, rows = scene.px, scene.display.viewport, min(len(self.items), _MOST_ROWS)
        columns = -(-len(self.items) // rows)
        box = pygame.Rect(0, 0, px(_WIDTH) * columns + 2 * px(_PAD), px(_HEAD) + px(_ROW) * rows + px(_PAD))
        box = box.move_to(midleft=(viewport.width // 2 + px(40), viewport.height // 2)).clamp(viewport)
        first = pygame.Rect(box.x + px(_PAD), box.y + px(_HEAD), px(_WIDTH), px(_ROW))
        self.hotspots.begin()
        for number, item in enumerate(self.items):
            across, down = divmod(number, rows)
            self.hotspots.add(Hotspot(item.title, first.move(across * first.width, down * first.height)))
        return box

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        actor, px = self._player.actor, scene.px
        if not self.terminal or not actor:
            return
        box = self._lay_out(scene)
        canvas.blit(card(box.size, px(10), alpha=238), box)
        put(canvas, render_text("TERMINAL", px(15), ACCENT, True), midleft=(box.x + px(20), box.y + px(24)))
        hint = render_text(f"Click, or {self._keys.label('use')}", px(13), MUTED)
        put(canvas, hint, midright=(box.right - px(20), box.y + px(24)))
        for number, (item, spot) in enumerate(zip(self.items, self.hotspots, strict=True)):
            rect = pygame.Rect(spot.box)
            if number == self._chosen:
                canvas.blit(card(rect.size, px(6), SLATE), rect)
            x, y = rect.x + px(26), rect.centery
            game, team = scene.game, scene.looks.team(actor.team)
            if item.use == Use.REFIT:
                TOKENS.put(canvas, x, y, team, game.classes[game.kits[item.choice][0]].look, px(22))
            elif item.use == Use.PULL:
                SPRITES.put(canvas, x, y, *hull(game.vehicles[game.names["vehicles"][item.choice]], px(6)), team)
            else:
                SPRITES.put(canvas, x, y, "terminal", px(20), team)
            put(canvas, render_text(item.title, px(15), TEXT, True), bottomleft=(rect.x + px(56), y + px(1)))
            put(canvas, render_text(item.note, px(12), MUTED), topleft=(rect.x + px(56), y + px(1)))
