"""Draws the death card."""

import math

import pygame

from sandbox.core.events.common import Death
from sandbox.view.render.scene import Scene
from sandbox.view.tools.inspector.death_report import DeathReport, ReportLine
from sandbox.view.ui.layout import boxed, column, keycap, put, row
from sandbox.view.ui.style import BAD, FAINT, MUTED, TEXT, render_text

_WIDTH = 368
_MAX_PIPS = 14


def death_card(
    scene: Scene, key: str, report: DeathReport | None, then: str, key_does: str, now: float = math.inf
) -> pygame.Surface:
    """`then` is what comes next for the player. What happened after `now` is faint."""
    px, footer = scene.px, [render_text(then, scene.px(14), TEXT, True)] if then else []
    if report is None:
        return boxed(column([render_text("You are out of the fight", px(18), BAD, True), *footer], px(4)), px(22))
    death = report.death
    details = [scene.kind(scene.handles[death.killer]).label] if death.killer and death.killer in scene.handles else []
    details += [scene.game.label("weapons", death.weapon)] if death.weapon else []
    details += [f"{report.distance:.0f} m"] if report.distance else []
    head = _spread(
        [render_text(_title(death), px(16), BAD, True)], [render_text(" · ".join(details), px(12), MUTED)], scene
    )
    lines = [_line(moment, death.t, moment.t is not None and moment.t > now, scene) for moment in report.moments]
    return boxed(column([head, *lines, _spread(_key(scene, key, key_does), footer, scene)], px(3)), px(16), alpha=225)


def death_line(scene: Scene, key: str, report: DeathReport) -> pygame.Surface:
    """What is left of the card while the player fights on."""
    px = scene.px
    return boxed(
        row([render_text(_title(report.death), px(12), BAD, True), *_key(scene, key, "replays it")], px(8)), px(10)
    )


def _title(death: Death) -> str:
    killer = "yourself" if death.killer == death.actor else death.killer
    return f"Killed by {killer[:22]}" if killer else "You died"


def _key(scene: Scene, key: str, does: str) -> list[pygame.Surface]:
    # On a keycap, a backquote is a speck.
    label = key.replace("`", "` under Esc")
    return [keycap(label, scene.px(11)), render_text(does, scene.px(12), MUTED)]


def _spread(left: list[pygame.Surface], right: list[pygame.Surface], scene: Scene) -> pygame.Surface:
    px = scene.px
    parts = [row(side, px(6)) for side in (left, right) if side]
    strip = pygame.Surface((max(px(_WIDTH), sum(part.width for part in parts) + px(10)), px(26)), pygame.SRCALPHA)
    put(strip, parts[0], midleft=strip.get_rect().midleft)
    if right:
        put(strip, parts[1], midright=strip.get_rect().midright)
    return strip


def _line(moment: ReportLine, died_at: float, to_come: bool, scene: Scene) -> pygame.Surface:
    px = scene.px
    when = pygame.Surface((px(52), px(16)), pygame.SRCALPHA)
    if moment.t is not None:
        put(when, render_text(f"−{died_at - moment.t:.2f} s", px(12), MUTED), midright=when.get_rect().midright)
    pips = [_pip(hit, to_come, px(11)) for hit in moment.shots[-_MAX_PIPS:]]
    colour = FAINT if to_come else MUTED if moment.t is None else TEXT
    burst = (
        [render_text("Burst …" if len(moment.shots) > _MAX_PIPS else "Burst", px(13), colour), row(pips, px(2))]
        if pips
        else []
    )
    return row([when, *burst, render_text(moment.text, px(13), colour)], px(8))


def _pip(hit: bool, to_come: bool, size: int) -> pygame.Surface:
    pip = pygame.Surface((size + 2, size + 2), pygame.SRCALPHA)
    pygame.draw.aacircle(
        pip, FAINT if to_come else BAD if hit else MUTED, (size / 2, size / 2), size / 2 - 1, 0 if hit else 1
    )
    return pip
