"""What waves draws."""

from sandbox.bots.manager import BotManager
from sandbox.bots.systems.flanks import Flanks
from sandbox.config.game.flanking import Flanking
from sandbox.modes.marks import Label, Line, Mark, Ring
from sandbox.modes.waves.areas import is_seen
from sandbox.modes.waves.assault import Briefing
from sandbox.modes.waves.director import Director
from sandbox.world.points import point_at_angle
from sandbox.world.world import World


def area_marks(director: Director, world: World, in_full: bool) -> list[Mark]:
    marks: list[Mark] = []
    observers = director.observers()
    for area in director.areas:
        spec, why_unusable = area.spec, area.why_unusable(world, observers)
        colour = "plain" if not area.enabled else "warning" if why_unusable else "good"
        if in_full:
            marks += [Ring(spec.at, spec.inner, colour, filled=True), Ring(spec.at, spec.outer, colour)]
            marks += [Ring(p, 0.8, "danger" if is_seen(world, p, observers) else "good") for p in area.points]
        else:
            marks.append(Label(spec.at, f"{area.name}: {why_unusable or 'ready'}", colour))
    return marks


def target_marks(director: Director) -> list[Mark]:
    briefings = ((bot, bot.blackboard(Briefing)) for bot in director.enemies if bot.body.alive)
    return [Line(bot.at, told.place, bot.actor.team, arrow=True, dashed=True) for bot, told in briefings if told.player]


def flank_marks(director: Director, bot_manager: BotManager, enemy_team: str) -> list[Mark]:
    marks: list[Mark] = []
    rules = bot_manager.world.tuning.profile(enemy_team, bot_manager.world.game.classes_of(enemy_team)[0])[Flanking]
    for player in (player for player in director.players if player.body.alive):
        marks += [Ring(player.at, rules.inner_m, "danger"), Ring(player.at, rules.outer_m, "warning")]
    for bot, _, centre, bearing, _ in bot_manager.system(Flanks).under_way():
        way_in = point_at_angle(centre, bearing, bot.tuning[Flanking].inner_m)
        marks += [Line(bot.at, way_in, bot.actor.team, dashed=True), Line(way_in, centre, bot.actor.team, arrow=True)]
    return marks
