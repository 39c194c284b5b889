"""Lays a dossier out as the inspector's page."""

import pygame

from sandbox.bots.hsm.state import State
from sandbox.bots.inspection import BotReport, ContactReport, HistoryEntry, TunableLink
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.tunables.sections import find_tunable
from sandbox.view.inspector.diagram import draw_machine
from sandbox.view.inspector.page import FAINT, Page, Spot
from sandbox.view.style import ACCENT, COOL, GOOD, MUTED, TEXT
from sandbox.view.widgets import bar

_FIRST_STEPS = 4


def write_sheet(page: Page, dossier: BotReport, browsed: type[State] | None) -> None:
    px = page.px
    for fact in dossier.facts:
        label = page.text(fact.label, page.left, COOL if fact.link else MUTED)
        _link_at(page, label, fact.link)
        page.y = page.text(fact.text, page.left + px(66), TEXT).bottom + px(1)
    page.heading("State", "most pressing first")
    draw_machine(page, dossier, browsed)
    page.heading("Why", "newest first")
    for step in dossier.steps[:_FIRST_STEPS]:
        _step(page, step, dossier)
    page.heading("Contacts", "" if dossier.contacts else "it knows of no enemy")
    for known in dossier.contacts:
        _contact(page, known)
    if earlier := dossier.steps[_FIRST_STEPS:]:
        page.heading("Earlier")
        for step in earlier:
            _step(page, step, dossier)
    page.y += px(8)
    page.room_for(0)


def _link_at(page: Page, rect: pygame.Rect, link: TunableLink | None) -> None:
    if link:
        pygame.draw.line(page.picture, FAINT, rect.bottomleft, rect.bottomright)
        page.spots.append(Spot(rect, link, f"{link.key} = {link.value}\n{find_tunable(link.key).help}"))


def _step(page: Page, step: HistoryEntry, dossier: BotReport) -> None:
    px, indent = page.px, page.left + page.px(46)
    newest = step is next((other for other in dossier.steps if other.change), None) and dossier.alive
    when = page.text(f"−{dossier.now - step.t:.1f} s", page.left, MUTED, 11)
    page.spots.append(Spot(when, round(step.t * TICKS_PER_SECOND), "Go back to this moment"))
    page.y = page.text(step.title, indent, ACCENT if newest else TEXT if step.change else MUTED, bold=True).bottom
    if step.why:
        page.y = page.text(step.why, indent, TEXT if newest else MUTED).bottom
    if step.link:
        _link_at(page, rect := page.text(f"{step.link.key} = {step.link.value}", indent, COOL, 11), step.link)
        page.y = rect.bottom
    page.y += px(4)


def _contact(page: Page, known: ContactReport) -> None:
    px, indent = page.px, page.left + page.px(46)
    page.room_for(px(40))
    meter = pygame.Rect(page.left, page.y + px(5), px(38), px(6))
    bar(page.picture, meter, known.progress, GOOD if known.full else ACCENT)
    standing = page.aside(known.standing, COOL if known.link else MUTED)
    _link_at(page, standing, known.link)
    page.spots.append(Spot(meter.inflate(0, px(10)), None, f"Recognition: {known.progress:.0%}"))
    name = f"{known.name} (target)" if known.is_target else known.name
    page.y = page.text(name, indent, TEXT, bold=known.full, end=standing.left - px(4)).bottom
    page.y = page.text(known.how, indent, MUTED, 11).bottom + px(3)
