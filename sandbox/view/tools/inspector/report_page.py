"""Lays a bot's report out as the inspector's page."""

from functools import partial

import pygame

from sandbox.bots.hsm.state import State
from sandbox.bots.inspection import BotReport, ContactReport, HistoryEntry, TunableLink
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.view.tools.inspector.diagram import draw_machine
from sandbox.view.tools.inspector.page import InspectorPage
from sandbox.view.ui.buttons import Hotspot
from sandbox.view.ui.layout import bar
from sandbox.view.ui.style import ACCENT, COOL, FAINT, GOOD, MUTED, TEXT, Colour
from sandbox.why.answer import Row, WhyNot
from sandbox.why.levers import Reason

_FIRST_STEPS = 4


def write_report(page: InspectorPage, report: BotReport, why: WhyNot | str, browsed: type[State] | None) -> None:
    """`why` is what holds the bot back, or the reason that this is not known."""
    px = page.px
    _holds(page, report, why)
    page.heading("Now")
    for fact in report.facts:
        label = page.text(fact.label, page.left, COOL if fact.link else MUTED)
        _link_at(page, label, fact.link)
        page.y = page.text(fact.text, page.left + px(66), TEXT).bottom + px(1)
    page.heading("State", "most pressing first")
    draw_machine(page, report, why.others if isinstance(why, WhyNot) else [], browsed)
    page.heading("How it came to this", "newest first")
    for step in report.steps[:_FIRST_STEPS]:
        _step(page, step, report)
    page.heading("Contacts", "" if report.contacts else "it knows of no enemy")
    for known in report.contacts:
        _contact(page, known)
    for title, rows in why.groups() if isinstance(why, WhyNot) else ():
        page.heading(title)
        for row in rows:
            _row(page, row)
    if earlier := report.steps[_FIRST_STEPS:]:
        page.heading("Earlier")
        for step in earlier:
            _step(page, step, report)
    page.y += px(8)
    page.room_for(0)


def _holds(page: InspectorPage, report: BotReport, why: WhyNot | str) -> None:
    page.y -= page.px(12)
    if isinstance(why, str):
        page.heading("What holds it back")
        page.y = page.text(why, page.left, MUTED).bottom
        return
    page.heading("What holds it back", "" if why.now == report.now else "a moment ago")
    for title, reasons in why.holds():
        label = page.text(title, page.left, ACCENT if reasons else GOOD, bold=True)
        _reasons(page, reasons, page.left + page.px(80), TEXT)
        page.y = max(page.y, label.bottom) + page.px(3)


def _row(page: InspectorPage, row: Row) -> None:
    title = page.text(row.title, page.left, TEXT, bold=True)
    page.hotspots.add(Hotspot(row.title, title, row.summary))
    page.y = title.bottom
    _reasons(page, row.reasons, page.left + page.px(12), MUTED)
    page.y += page.px(4)


def _reasons(page: InspectorPage, reasons: list[Reason], indent: int, colour: Colour) -> None:
    for reason in reasons:
        page.y = page.text(reason.sentence.replace("`", ""), indent, colour).bottom
        for lever in reason.levers:
            _link_at(page, rect := page.text(str(lever), indent, COOL, 11), lever.link)
            page.y = rect.bottom + page.px(1)


def _link_at(page: InspectorPage, rect: pygame.Rect, link: TunableLink | None) -> None:
    if link:
        pygame.draw.line(page.picture, FAINT, rect.bottomleft, rect.bottomright)
        tip = f"{link.key} = {link.value}\n{link.help}"
        page.hotspots.add(Hotspot(link.key, rect, tip, partial(page.links.show_tunable, link.key)))


def _step(page: InspectorPage, step: HistoryEntry, report: BotReport) -> None:
    px, indent = page.px, page.left + page.px(46)
    newest = step is next((other for other in report.steps if other.change), None) and report.alive
    when = page.text(f"−{report.now - step.t:.1f} s", page.left, MUTED, 11)
    go_back = partial(page.links.go_to_tick, round(step.t * TICKS_PER_SECOND))
    page.hotspots.add(Hotspot("time", when, "Go back to this moment", go_back))
    page.y = page.text(step.title, indent, ACCENT if newest else TEXT if step.change else MUTED, bold=True).bottom
    if step.why:
        page.y = page.text(step.why, indent, TEXT if newest else MUTED).bottom
    if step.link:
        _link_at(page, rect := page.text(f"{step.link.key} = {step.link.value}", indent, COOL, 11), step.link)
        page.y = rect.bottom
    page.y += px(4)


def _contact(page: InspectorPage, known: ContactReport) -> None:
    px, indent = page.px, page.left + page.px(46)
    page.room_for(px(40))
    meter = pygame.Rect(page.left, page.y + px(5), px(38), px(6))
    bar(page.picture, meter, known.progress, GOOD if known.full else ACCENT)
    standing = page.aside(known.standing, COOL if known.link else MUTED)
    _link_at(page, standing, known.link)
    page.hotspots.add(Hotspot("recognition", meter.inflate(0, px(10)), f"Recognition: {known.progress:.0%}"))
    name = f"{known.name} (target)" if known.is_target else known.name
    page.y = page.text(name, indent, TEXT, bold=known.full, end=standing.left - px(4)).bottom
    page.y = page.text(known.how, indent, MUTED, 11).bottom + px(3)
