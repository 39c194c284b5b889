"""The menu of a terminal: resupply, another class, or a vehicle."""

from typing import NamedTuple

import pygame

from sandbox.config.game.soldiers import Loadout
from sandbox.config.game.vehicles import CHASSIS, MODELS
from sandbox.core.events.base import Event
from sandbox.view.art.sprites import DRAWINGS, TOKENS
from sandbox.view.layer import MENUS, Layer
from sandbox.view.layers.hands import Hands
from sandbox.view.style import ACCENT, MUTED, SLATE, TEXT, card, lettering
from sandbox.view.widgets import put, titled
from sandbox.world.bodies import Use
from sandbox.world.loadouts import KITS
from sandbox.world.reach import within_reach
from sandbox.world.things import Actor, Terminal

_ROW, _WIDTH, _HEAD, _PAD = 42, 270, 46, 10


class Item(NamedTuple):
    use: Use
    choice: int
    title: str
    note: str


class TerminalMenu(Layer):
    order = MENUS
    in_pictures = False

    def reset(self) -> None:
        self.terminal: Terminal | None = None
        self.items: list[Item] = []
        self._chosen = 0
        self.screen.pointer_claims.discard("terminal")

    def act(self, action: str) -> bool:
        hands = self.screen.layer(Hands)
        if self.terminal and action in ("use", "fire"):
            if action == "use" or any(rect.collidepoint(self.screen.pointer or (0, 0)) for rect in self.rects()):
                self._pick()
            self.reset()
            return True
        if action == "use" and hands.actor and hands.offer and hands.offer[0] == Use.RESUPPLY:
            assert isinstance(hands.offer[1], Terminal)
            self.terminal, self.items = hands.offer[1], self._stock(hands.actor, hands.offer[1])
            self.screen.pointer_claims.add("terminal")
            return True
        return False

    def handle(self, event: pygame.Event) -> bool:
        if not self.terminal:
            return False
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._chosen = next((n for n, r in enumerate(self.rects()) if r.collidepoint(event.pos)), self._chosen)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            self._chosen = (self._chosen + (1 if event.key == pygame.K_DOWN else -1)) % len(self.items)
            return True
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_ESCAPE):
            if event.key == pygame.K_RETURN:
                self._pick()
            self.reset()
            return True
        return False

    def _pick(self) -> None:
        if self.terminal:
            item = self.items[self._chosen]
            self.screen.layer(Hands).run_errand(item.use, self.terminal, item.choice)

    def _stock(self, actor: Actor, terminal: Terminal) -> list[Item]:
        match, items = self.screen.session.match, [Item(Use.RESUPPLY, 0, "Resupply", "Armour, ammunition, grenades")]
        assert match
        for choice, (class_name, suit) in enumerate(KITS):
            kit = match.tuning.profile(actor.team, class_name)[Loadout]
            arms = (suit if arm == "suit" else arm for arm in (kit.primary, kit.secondary, kit.third) if arm != "none")
            items.append(Item(Use.REFIT, choice, titled(class_name), ", ".join(arms).replace("_", "-").capitalize()))
        for choice, model in enumerate(MODELS if terminal.pad else ()):
            seats = len(CHASSIS[model].seats)
            note = f"{'Aircraft, ' * CHASSIS[model].flies}{seats} seat{'s' * (seats > 1)}"
            items.append(Item(Use.PULL, choice, titled(model), note))
        return items

    def update(self, seconds: float, events: list[Event]) -> None:
        match, actor = self.screen.session.match, self.screen.layer(Hands).actor
        if self.terminal and not (match and actor and within_reach(match.world, actor, self.terminal)):
            self.reset()

    def _box(self) -> pygame.Rect:
        px, columns = self.screen.px, 1 + (len(self.items) > len(KITS) + 1)
        box = pygame.Rect(0, 0, px(_WIDTH) * columns + 2 * px(_PAD), px(_HEAD) + px(_ROW) * (len(KITS) + 1) + px(_PAD))
        box.midleft = self.screen.canvas.width // 2 + px(40), self.screen.canvas.height // 2
        return box.clamp(self.screen.canvas.get_rect())

    def rects(self) -> list[pygame.Rect]:
        px, box = self.screen.px, self._box()
        first = pygame.Rect(box.x + px(_PAD), box.y + px(_HEAD), px(_WIDTH), px(_ROW))
        places = (divmod(n, len(KITS) + 1) for n in range(len(self.items)))
        return [first.move(across * first.width, down * first.height) for across, down in places]

    def draw(self, canvas: pygame.Surface) -> None:
        actor, px = self.screen.layer(Hands).actor, self.screen.px
        if not self.terminal or not actor:
            return
        box = put(canvas, card(self._box().size, px(10), alpha=238), topleft=self._box().topleft)
        put(canvas, lettering("TERMINAL", px(15), ACCENT, True), midleft=(box.x + px(20), box.y + px(24)))
        hint = lettering(f"Click, or {self.screen.keys.label('use')}", px(13), MUTED)
        put(canvas, hint, midright=(box.right - px(20), box.y + px(24)))
        for number, (item, rect) in enumerate(zip(self.items, self.rects(), strict=True)):
            if number == self._chosen:
                canvas.blit(card(rect.size, px(6), SLATE), rect)
            x, y = rect.x + px(26), rect.centery
            if item.use == Use.REFIT:
                TOKENS.put(canvas, x, y, actor.team, KITS[item.choice][0], px(22))
            else:
                picture = ("terminal", px(20)) if item.use == Use.RESUPPLY else (f"hull-{MODELS[item.choice]}", px(6))
                DRAWINGS.put(canvas, x, y, *picture, actor.team)
            put(canvas, lettering(item.title, px(15), TEXT, True), bottomleft=(rect.x + px(56), y + px(1)))
            put(canvas, lettering(item.note, px(12), MUTED), topleft=(rect.x + px(56), y + px(1)))
