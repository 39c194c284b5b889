"""What the open world draws."""

from sandbox.bots.manager import BotManager
from sandbox.modes.marks import Label, Line, Mark, Ring
from sandbox.modes.open_world.characters import Characters
from sandbox.modes.open_world.spec import ZoneSpec
from sandbox.world.points import lerp_point
from sandbox.world.things import Actor
from sandbox.world.world import World

_BELOW_M = 2.2


def zone_marks(zones: list[ZoneSpec]) -> list[Mark]:
    marks: list[Mark] = []
    for zone in zones:
        name = f"{zone.name} ({zone.rule})" if zone.name else zone.rule
        marks += [Ring(zone.at, zone.radius, "danger"), Label((zone.at[0], zone.at[1] - zone.radius), name, "danger")]
    return marks


def character_marks(world: World, characters: Characters, player: Actor | None) -> list[Mark]:
    """Levels, flags and duels, and what each bot has decided about the player."""
    marks: list[Mark] = []
    for actor in (actor for actor in world.actors if actor.body.alive):
        character, (x, y) = characters.of(actor), actor.at
        text, colour = f"Lv {characters.level(actor)}", "plain"
        if player and (decision := characters.decision(actor, player)) and decision.verdict:
            words, colour = ("fights you", "danger") if decision.verdict.fight else ("lets you be", "good")
            text = f"{text}, {words}"
        elif character.master:
            text = f"{text}, with {character.master.name}"
        marks.append(Label((x, y + _BELOW_M), text, colour, actor.name))
        if character.flagged:
            marks.append(Ring(actor.at, 1.3, "danger", subject=actor.name))
        if character.rival:
            marks.append(Ring(actor.at, 1.7, "warning", subject=actor.name))
    return marks


def decision_marks(bot_manager: BotManager, characters: Characters) -> list[Mark]:
    """An arrow from each bot to each enemy in its sight that it has weighed, with the reason."""
    marks: list[Mark] = []
    for bot in (bot for bot in bot_manager.bots.values() if bot.body.alive):
        in_sight = {contact.target for contact in bot.senses.contacts if contact.full}
        for enemy in characters.of(bot.actor).decisions:
            decision = characters.decision(bot.actor, enemy)
            if (enemy.vehicle or enemy).handle in in_sight and decision and decision.verdict:
                (fight, why), name = decision.verdict, bot.actor.name
                colour, label_at = "danger" if fight else "good", lerp_point(bot.at, enemy.at, 0.3)
                marks += [Line(bot.at, enemy.at, colour, True, not fight, name), Label(label_at, why, colour, name)]
    return marks
