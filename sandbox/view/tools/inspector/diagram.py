"""Draws a bot's state machine: the states that its interrupts can start, and the chart of the one that it is in."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
import pygame

from sandbox.bots.hsm.chart import chart_of, summary_of
from sandbox.bots.hsm.state import Parent, State
from sandbox.bots.inspection import BotReport
from sandbox.view.render.canvas import Canvas
from sandbox.view.tools.inspector.page import InspectorPage
from sandbox.view.ui.buttons import Hotspot
from sandbox.view.ui.style import ACCENT, COOL, FAINT, INK, MUTED, PAPER, SLATE, TEXT, Colour, mix, packed, render_text
from sandbox.why.behaviours import Refusal

_UNVISITED = mix(PAPER, SLATE, 0.45)
_ALONG = np.linspace(0, 1, 14)[:, None]
_BEZIER = np.hstack([(1 - _ALONG) ** 3, 3 * _ALONG * (1 - _ALONG) ** 2, 3 * _ALONG**2 * (1 - _ALONG), _ALONG**3])
_MAX_TIP_WAYS = 8


def draw_machine(page: InspectorPage, report: BotReport, others: list[Refusal], browsed: type[State] | None) -> None:
    """`browsed` is a parent whose chart is wanted in place of the present one's."""
    changes = [step.change for step in report.steps if step.change]
    visited = [change.to.split("/") for change in changes]
    _top_states(page, report, others, browsed, {path[0] for path in visited})
    if browsed and browsed not in report.states:
        _chart(page, browsed, None, None, {path[1] for path in visited if path[0] == browsed.name and path[1:]})
        return
    before = changes[0].from_.split("/") if changes else []
    path = [state.name for state in report.states]
    for depth, (parent, child) in enumerate(zip(report.states, report.states[1:], strict=False), 1):
        came_from = before[depth] if before[:depth] == path[:depth] and before[depth:] else None
        _chart(page, parent, child, came_from, {p[depth] for p in visited if p[:depth] == path[:depth] and p[depth:]})


def _node(page: InspectorPage, rect: pygame.Rect, state: type[State], now: bool, visited: bool) -> None:
    fill, ink = (ACCENT, INK) if now else (SLATE, TEXT) if visited else (_UNVISITED, MUTED)
    page.chip(rect, state.name, fill, ink, now)


def _top_states(
    page: InspectorPage, report: BotReport, others: list[Refusal], browsed: type[State] | None, visited: set[str]
) -> None:
    px, x = page.px, page.left
    for state in dict.fromkeys((*report.ladder, *report.states[:1])):
        width = render_text(state.name, px(11), TEXT).width + px(12)
        if x + width > page.right:
            x, page.y = page.left, page.y + px(20)
        page.room_for(px(24))
        rect = pygame.Rect(x, page.y, width, px(17))
        _node(page, rect, state, state in report.states[:1], state.name in visited)
        if state is browsed:
            pygame.draw.rect(page.picture, COOL, rect, 1, px(5))
        reasons = (reason.sentence for other in others if state.name in other.states for reason in other.reasons)
        why_not = "" if state in report.states else " ".join(dict.fromkeys(reasons))
        tip = f"{summary_of(state)}\nWhy not: {why_not}" if why_not else summary_of(state)
        page.hotspots.add(Hotspot(state.name, rect, tip, partial(page.links.browse, state)))
        x = rect.right + px(3)
    page.y += px(22)


def _chart(
    page: InspectorPage, parent: type[State], now: type[State] | None, came_from: str | None, visited: set[str]
) -> None:
    """The parent is at the top, between two columns of children. Arrows run through the gap."""
    px, chart = page.px, chart_of(parent)
    children = list(dict.fromkeys(filter(None, (*chart.children, now))))
    width, height, pitch = px(104), px(19), px(23)
    hub = pygame.Rect((page.left + page.right - width) // 2, page.y + px(4), width, height)
    page.room_for(pitch * (len(children) // 2 + 3))
    places = {
        child: pygame.Rect(
            page.right - width if n % 2 else page.left, hub.bottom + px(4) + n // 2 * pitch, width, height
        )
        for n, child in enumerate(children)
    }
    steps = {
        (state, edge.to) for state, edges in chart.edges.items() for edge in edges if edge.to and edge.to is not state
    }
    source = next((child for child in children if child.name == came_from and (child, now) in steps), parent)

    def weight(step: tuple[type[State], type[State]]) -> tuple[int, str, str]:
        return 2 if step == (source, now) else int(step[0] is now), step[0].name, step[1].name

    for step in sorted(steps, key=weight):
        _arrow(page, places.get(step[0], hub), places.get(step[1], hub), hub, (FAINT, TEXT, ACCENT)[weight(step)[0]])
    page.chip(hub, parent.name, mix(SLATE, ACCENT, 0.3) if now else SLATE, TEXT, True)
    page.hotspots.add(Hotspot(parent.name, hub, _tip(parent, parent)))
    for child, rect in places.items():
        _node(page, rect, child, child is now, child.name in visited)
        browse = partial(page.links.browse, child) if issubclass(child, Parent) else None
        page.hotspots.add(Hotspot(child.name, rect, _tip(child, parent), browse))
    page.y = max(rect.bottom for rect in (hub, *places.values())) + px(2)


def _arrow(page: InspectorPage, start: pygame.Rect, end: pygame.Rect, hub: pygame.Rect, colour: Colour) -> None:
    def port(rect: pygame.Rect, drop: int) -> Sequence[tuple[float, float]]:
        """Where an arrow meets a node, and the point that it leans toward."""
        if rect is hub:
            return hub.midbottom, (hub.centerx, max(start.centery, end.centery))
        inward, y = 1 if rect.centerx < hub.centerx else -1, rect.centery + drop
        x = rect.centerx + inward * (rect.width / 2 + 1)
        return (x, y), (x + inward * page.px(44), y)

    curve = _BEZIER @ np.array([*port(start, page.px(4)), *port(end, -page.px(3))[::-1]], float)
    canvas, width = Canvas(page.picture), page.px(100) / (50 if colour == ACCENT else 90)
    canvas.polyline(curve, width, packed(colour), 0.7 if colour == FAINT else 1.0)
    (x, y), back = curve[-1].tolist(), math.atan2(*(curve[-2] - curve[-1])[::-1])
    for side in (-0.5, 0.5):
        barb = x + page.px(6) * math.cos(back + side), y + page.px(6) * math.sin(back + side)
        canvas.streak(x, y, *barb, width, packed(colour), 1.0, 1.0)
    canvas.paint()


def _tip(state: type[State], parent: type[State]) -> str:
    edges = (edge for edge in chart_of(parent).edges.get(state, ()) if edge.why)
    lines = dict.fromkeys(f"→ {edge.to.name if edge.to else 'ends'}: {edge.why}" for edge in edges)
    return "\n".join([summary_of(state), *list(lines)[:_MAX_TIP_WAYS]])
