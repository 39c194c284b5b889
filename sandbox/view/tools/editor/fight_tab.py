"""Orders for the bots of the running fight."""

import math
from typing import Any

from sandbox.bots.bot import Bot
from sandbox.bots.orders import Order
from sandbox.config.errors import InputError
from sandbox.config.spec import Point
from sandbox.match.inputs import Instruct
from sandbox.match.instructing import order_of
from sandbox.view.state.session import Session
from sandbox.view.tools.editor.shapes import round_point
from sandbox.view.tools.editor.tab import EditorTab
from sandbox.view.ui.buttons import ButtonGroup
from sandbox.world.things import Actor


class FightTab(EditorTab):
    """The editor's Fight tab, which selects a bot and sends it orders."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self._name = session, ""
        self._sent: dict[str, tuple[int, Instruct]] = {}
        """With the tick that each waits for."""

    @property
    def bot(self) -> Bot | None:
        match = self.session.match
        actor = match.world.named.get(self._name)
        return match.bot_manager.bots.get(actor.handle) if isinstance(actor, Actor) else None

    def order_of(self, bot: Bot) -> Order | None:
        tick, given = self._sent.get(bot.actor.name, (-1, None))
        return order_of(given) if given and tick == self.session.match.tick else bot.order

    def soldier_at(self, at: Point) -> Actor | None:
        living = (actor for actor in self.session.match.world.actors if actor.body.alive)
        nearest = min(living, key=lambda actor: math.dist(actor.at, at), default=None)
        return nearest if nearest and math.dist(nearest.at, at) <= 0.8 + self.grip_m else None

    def grab(self, at: Point) -> bool:
        if actor := self.soldier_at(at):
            if actor.control != "bot":
                raise InputError(f"{actor.name} is a {actor.control}, and only bots take orders")
            self._name = actor.name
        return bool(actor)

    def ally_at(self, at: Point) -> str | None:
        other, bot = self.soldier_at(at), self.bot
        return other.name if other and bot and other is not bot.actor and other.team == bot.actor.team else None

    def snapped(self, at: Point) -> Point:
        (x, y), (width, height) = round_point(*at), self.session.stage.map.size
        return min(max(x, 0), width), min(max(y, 0), height)

    def give(self, kind: Any, points: tuple[Point, ...] = (), leader: str = "") -> None:
        self.session.send(given := Instruct(self._name, kind, points, leader))
        self._sent[self._name] = self.session.match.tick, given

    def deselect(self) -> bool:
        was, self._name = self._name, ""
        return bool(was)

    def options(self) -> list[ButtonGroup]:
        if bot := self.bot:
            return [
                (f"{self._name[:24]} · {bot.actor.game.classes[bot.actor.class_name].label}", []),
                self.order_buttons(self.order_of(bot)),
            ]
        return []

    def advice(self) -> str:
        if self.bot:
            return "Choose an order. The bot ends any fight that it is in first. Nothing restarts."
        return "Click a bot to give it an order in the running fight. Drag the ground to look about."
