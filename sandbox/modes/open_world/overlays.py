"""What the open world draws."""

from typing import TYPE_CHECKING

from sandbox.modes.marks import Label, Line, Mark, Ring
from sandbox.modes.open_world.spec import Engaging
from sandbox.world.things import Actor

if TYPE_CHECKING:
    from sandbox.modes.open_world.mode import OpenWorld

_BELOW_M = 2.2


def standing_marks(mode: "OpenWorld") -> list[Mark]:
    """Zones, levels, flags and duels, and what each bot has made of the player."""
    marks: list[Mark] = []
    for zone in mode.zones:
        name = f"{zone.name} ({zone.rule})" if zone.name else zone.rule
        marks += [Ring(zone.at, zone.radius, "danger"), Label((zone.at[0], zone.at[1] - zone.radius), name, "danger")]
    you = mode.human
    for actor in (actor for actor in mode.world.actors if actor.body.alive):
        standing, (x, y) = mode.standing(actor), actor.at
        text, colour = f"Lv {mode.level(actor)}", "plain"
        if you and (decided := _verdict_on(mode, actor, you)):
            text, colour = (
                f"{text}, {'fights you' if decided[0] else 'lets you be'}",
                "danger" if decided[0] else "good",
            )
        elif standing.master:
            text = f"{text}, with {standing.master.name}"
        marks.append(Label((x, y + _BELOW_M), text, colour, actor.name))
        if standing.flagged:
            marks.append(Ring(actor.at, 1.3, "danger", subject=actor.name))
        if standing.rival:
            marks.append(Ring(actor.at, 1.7, "warning", subject=actor.name))
    return marks


def decision_marks(mode: "OpenWorld") -> list[Mark]:
    """An arrow from each bot to each enemy in its sight that it has weighed, with the reason."""
    marks: list[Mark] = []
    for bot in (bot for bot in mode.bot_manager.bots.values() if bot.body.alive):
        in_sight = {contact.target for contact in bot.senses.contacts if contact.full}
        for enemy in mode.standing(bot.actor).decisions:
            if (enemy.vehicle or enemy).handle in in_sight and (verdict := _verdict_on(mode, bot.actor, enemy)):
                (fight, why), (x, y), name = verdict, bot.at, bot.actor.name
                colour, on_the_way = (
                    "danger" if fight else "good",
                    (0.7 * x + 0.3 * enemy.at[0], 0.7 * y + 0.3 * enemy.at[1]),
                )
                marks += [Line(bot.at, enemy.at, colour, True, not fight, name), Label(on_the_way, why, colour, name)]
    return marks


def _verdict_on(mode: "OpenWorld", actor: Actor, enemy: Actor) -> tuple[bool, str] | None:
    decision = mode.standing(actor).decisions.get(enemy)
    return decision.verdict if decision and mode.world.time < decision.made_at + actor.tuning[Engaging].hold_s else None
