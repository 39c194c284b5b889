"""What the editor draws over the map: the grid, outlines, handles, orders and names."""

import math
from itertools import pairwise

import pygame

from sandbox.bots.orders import Order, order_from
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.map_spec import AreaSpec, DoorSpec, VehicleSpec, WallSpec
from sandbox.config.spec import Point
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SPRITES, TOKENS, hull
from sandbox.view.tools.editor import shapes
from sandbox.view.tools.editor.fight_tab import FightTab
from sandbox.view.tools.editor.picker import grid_for
from sandbox.view.tools.editor.setup_tab import SetupTab
from sandbox.view.tools.editor.shapes import EditorItem
from sandbox.view.tools.editor.tab import EditorTab
from sandbox.view.ui.layout import put, put_apart, titled
from sandbox.view.ui.style import ACCENT, COOL, INK, TEXT, Colour, outlined_text, packed

_MAX_NAMED = 60
_DRAWN_BY_THE_MAP = ("door", "terminal", "console", "spawn", "vehicle", "rock", "tree")


class GizmoPainter:
    """Draws one frame's editing aids for either tab."""

    def __init__(self, canvas: Canvas, scene: Scene) -> None:
        self._scene, self._canvas, self._px = scene, canvas, scene.px
        self._per_metre, self._pixel = scene.camera.per_metre, scene.camera.to_pixel

    def setup(self, tab: SetupTab) -> None:
        picker, gesture, pointer = tab.picker, tab.gesture, tab.pointer
        self._grid(grid_for(tab.grip_m))
        for thing in picker.scenario.map.objects:
            if thing.kind not in _DRAWN_BY_THE_MAP and self._shows(at := shapes.places(thing)["at"], 4000):
                self._outline(thing, self._scene.looks.team(thing.owner).colour)
                self._label(thing.name or titled(thing.kind), at)
        shown = [actor for actor in picker.actors if actor.at and self._shows(actor.at)][:_MAX_NAMED]
        for actor in shown:
            self._actor_order(tab, actor, 0.45)
        put_apart(self._canvas, map(self._name, shown), [])
        if not gesture and pointer and not tab.ordering:
            if ref := tab.under(pointer):
                self._outline(picker[ref], TEXT)
            elif tab.tool != "select":
                self._unplaced(tab.brush_at(pointer))
        if item := gesture.item if gesture else picker[tab.selected] if tab.selected else None:
            (self._unplaced if gesture and (gesture.dragged or not gesture.ref) else self._outline)(item)
            if isinstance(item, ActorSpec) and item.at:
                self._actor_order(tab, item, 1.0)
                self._ordering(tab, item.at)
            self._handles(tab, item)

    def live(self, tab: FightTab) -> None:
        if tab.pointer and (actor := tab.soldier_at(tab.pointer)):
            self.ring(actor.at, 0.6, TEXT, self._px(10))
            self._label(actor.name, actor.at)
        if (bot := tab.bot) and bot.body.alive:
            self.ring(bot.at, 0.6, ACCENT, self._px(10))
            order = tab.order_of(bot)
            leader = tab.session.match.world.named.get(order.leader) if order else None
            self._order(bot.at, order, leader.at if leader else None, 1.0)
            self._ordering(tab, bot.at)

    def ring(self, at: Point, metres: float, colour: Colour, more: float = 0, alpha: float = 0.95) -> None:
        where = *self._pixel(*at), float(metres * self._per_metre + more), 0.0, math.tau
        self._canvas.arc(*where, 2.0 * self._scene.scale, packed(colour), alpha)

    def _shows(self, at: Point, margin: int = 100) -> bool:
        return self._canvas.get_rect().inflate(margin, margin).collidepoint(self._pixel(*at))

    def _line(self, start: Point, end: Point, colour: Colour, alpha: float = 0.95, metres: float = 0) -> None:
        ends, width = (*self._pixel(*start), *self._pixel(*end)), max(metres * self._per_metre, 2 * self._scene.scale)
        self._canvas.streak(*ends, float(width), packed(colour), alpha, alpha)

    def _label(self, text: str, at: Point, colour: Colour = TEXT) -> None:
        x, y = self._pixel(*at)
        put(self._canvas, outlined_text(text[:40], self._px(12), colour), midbottom=(x, y - self._px(20)))

    def _name(self, actor: ActorSpec) -> tuple[pygame.Surface, pygame.Rect]:
        assert actor.at
        notes = [actor.control] * (actor.control != "bot") + ["hold"] * (actor.order == "hold")
        words, (x, y) = outlined_text(" · ".join([actor.name[:24], *notes]), self._px(12)), self._pixel(*actor.at)
        return words, words.get_rect(midtop=(x, y + self._px(12) + self._per_metre * 0.6))

    def _grid(self, snap_m: float) -> None:
        canvas, (width, height) = self._canvas.surface(), self._scene.stage.map.size
        (left, top), step = self._pixel(0, 0), snap_m * 2 * self._per_metre
        inside = pygame.Rect(left, top, width * self._per_metre, height * self._per_metre).clip(canvas.get_rect())
        for axis, origin in enumerate((left, top)):
            first, last = ((edge - origin) / step for edge in (inside.topleft[axis], inside.bottomright[axis]))
            for number in range(math.ceil(first), math.ceil(last)):
                at, light = round(origin + number * step), 8 if number % 5 else 20
                line = (inside.left, at, inside.width, 1) if axis else (at, inside.top, 1, inside.height)
                canvas.fill((light,) * 3, line, pygame.BLEND_RGB_ADD)

    def _outline(self, item: EditorItem, colour: Colour = ACCENT) -> None:
        for start, end, half in shapes.strokes(item, self._scene.game):
            if isinstance(item, AreaSpec):
                self._line(start, end, colour)
            elif start == end:
                self.ring(start, half, colour, self._px(10 if isinstance(item, ActorSpec) else 3))
            else:
                angle, margin = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])), 3 / self._per_metre
                past = margin + half * isinstance(item, VehicleSpec)
                ends = shapes.toward(start, angle, -past), shapes.toward(end, angle, past)
                corners = [shapes.toward(ends[n // 2], angle + (90, -90, -90, 90)[n], half + margin) for n in range(4)]
                for n in range(4):
                    self._line(corners[n - 1], corners[n], colour)
        for key in shapes.RADII:
            if radius := getattr(item, key, None):
                self.ring(shapes.places(item)["at"], radius, colour, alpha=0.55)

    def _unplaced(self, item: EditorItem) -> None:
        """Something that is not there yet."""
        canvas = self._canvas
        if isinstance(item, WallSpec | DoorSpec | AreaSpec) and item.from_ == item.to:
            self.ring(item.to, 0, ACCENT, self._px(5))
            return
        game, looks = self._scene.game, self._scene.looks
        if isinstance(item, ActorSpec) and item.at:
            self._line(item.at, shapes.toward(item.at, item.facing, 26 * self._scene.scale / self._per_metre), TEXT)
            TOKENS.put(
                canvas, *self._pixel(*item.at), looks.team(item.team), game.classes[item.class_].look, self._px(20)
            )
        elif isinstance(item, VehicleSpec):
            look = *hull(game.vehicles[item.model], self._per_metre), looks.team(item.owner), round(item.facing)
            SPRITES.put(canvas, *self._pixel(*item.at), *look)
        elif isinstance(item, WallSpec | DoorSpec):
            self._line(item.from_, item.to, ACCENT, 0.45, getattr(item, "thickness", 0.4))
            self._label(f"{math.dist(item.from_, item.to):.1f} m", item.to, ACCENT)
        self._outline(item)

    def _handles(self, tab: SetupTab, item: EditorItem) -> None:
        for key, at in tab.handles(item).items():
            if key == "facing":
                self._line(shapes.toward(at, vars(item)["facing"], -2 * tab.grip_m), at, ACCENT)
            hot = tab.pointer and math.dist(tab.pointer, at) <= tab.grip_m
            for colour, radius in ((INK, 7), (TEXT if hot else COOL if isinstance(key, int) else ACCENT, 5)):
                if self._shows(at):
                    self._canvas.blob(*self._pixel(*at), self._px(radius) + 1, packed(colour), 1, self._px(radius) / 2)

    def _actor_order(self, tab: SetupTab, actor: ActorSpec, alpha: float) -> None:
        if actor.at and (order := order_from(actor.order)):
            leader = next((one.at for one in tab.picker.actors if one.name == order.leader), None)
            self._order(actor.at, order, leader, alpha)

    def _order(self, start: Point, order: Order | None, leader: Point | None, alpha: float) -> None:
        if order is None or order.kind == "hold" or (order.kind == "follow" and leader is None):
            return
        points = list(order.points) or [leader or order.at]
        self._path([start, *points, *order.points[:1]], alpha)
        if alpha == 1:
            self._label(order.kind, points[0], COOL)

    def _ordering(self, tab: EditorTab, start: Point) -> None:
        if tab.ordering:
            self._path([start, *tab.route, *([tab.snapped(tab.pointer)] if tab.pointer else [])], 0.8)

    def _path(self, points: list[Point], alpha: float) -> None:
        for start, end in pairwise(points):
            self._line(start, end, COOL, alpha * 0.8)
            self.ring(end, 0, COOL, self._px(7), alpha)
