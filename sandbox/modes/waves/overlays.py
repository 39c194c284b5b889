"""What waves draws."""

from typing import TYPE_CHECKING

from sandbox.bots.systems.flanks import Flanks
from sandbox.config.game.flanking import Flanking
from sandbox.modes.marks import Label, Line, Mark, Ring
from sandbox.modes.waves.areas import is_seen
from sandbox.modes.waves.assault import Briefing
from sandbox.world.points import point_at_angle

if TYPE_CHECKING:
    from sandbox.modes.waves.mode import Waves


def area_marks(mode: "Waves", in_full: bool) -> list[Mark]:
    marks: list[Mark] = []
    watchers = mode.watchers()
    for area in mode.areas:
        spec, hindrance = area.spec, area.hindrance(mode.world, watchers)
        colour = "plain" if not area.enabled else "warning" if hindrance else "good"
        if in_full:
            marks += [Ring(spec.at, spec.inner, colour, filled=True), Ring(spec.at, spec.outer, colour)]
            marks += [Ring(p, 0.8, "danger" if is_seen(mode.world, p, watchers) else "good") for p in area.points]
        else:
            marks.append(Label(spec.at, f"{area.name}: {hindrance or 'ready'}", colour))
    return marks


def target_marks(mode: "Waves") -> list[Mark]:
    briefings = ((bot, bot.blackboard(Briefing)) for bot in mode.director.enemies if bot.body.alive)
    return [Line(bot.at, told.place, bot.actor.team, arrow=True, dashed=True) for bot, told in briefings if told.player]


def flank_marks(mode: "Waves") -> list[Mark]:
    marks: list[Mark] = []
    rules = mode.tuning.profile(mode.enemy_teams[0], "basic")[Flanking]
    for player in (player for player in mode.players if player.body.alive):
        marks += [Ring(player.at, rules.inner_m, "danger"), Ring(player.at, rules.outer_m, "warning")]
    for bot, _, centre, bearing, _ in mode.bot_manager.system(Flanks).under_way():
        way_in = point_at_angle(centre, bearing, bot.tuning[Flanking].inner_m)
        marks += [Line(bot.at, way_in, bot.actor.team, dashed=True), Line(way_in, centre, bot.actor.team, arrow=True)]
    return marks
