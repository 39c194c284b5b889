"""Why a bot has no enemy in view. The bot cannot know this, so it is the one answer that looks at enemies' bodies."""

import math

from sandbox.bots.behaviours.combat.engage import recognition_key
from sandbox.bots.inspection import contacts_in_view
from sandbox.config.game.senses import Vision
from sandbox.why.conditions import Condition
from sandbox.why.levers import Changes, Reason, reason, reason_from
from sandbox.why.trial import Trial
from sandbox.why.wording import figure
from sandbox.world.points import relative_bearing
from sandbox.world.things import Actor

_NEAREST = 30


def why_unseen(trial: Trial) -> Reason:
    bot = trial.bot
    if making_out := [contact for contact in contacts_in_view(trial.manager, bot) if not contact.full]:
        contact = max(making_out, key=lambda contact: contact.progress)
        text = f"it is still making out {bot.senses.name_of(contact)}, and is {contact.progress:.0%} of the way"
        return reason(trial, text, recognition_key(bot, contact))
    enemies = sorted(
        (actor for actor in trial.world.actors if actor.body.alive and actor.team not in bot.actor.allies),
        key=lambda enemy: bot.distance(enemy.at),
    )
    if not enemies:
        return reason(trial, "no enemy is alive")
    enemy = next((enemy for enemy in enemies[:_NEAREST] if bot.clear_to(enemy.at)), None)
    if enemy is None:
        nearest = f"{enemies[0].name}, {bot.distance(enemies[0].at):.0f} m away"
        return reason(trial, f"it sees no enemy: walls hide those about it, of whom the nearest is {nearest}")

    def sees(changes: Changes) -> bool:
        with trial.undone(changes):
            return bot.senses.can_see(enemy.at)

    return reason_from(trial, _why_hidden(trial, enemy), sees)


def _why_hidden(trial: Trial, enemy: Actor) -> list[Condition]:
    """For an enemy with no wall before it."""
    bot, found = trial.bot, []
    distance, range_m = bot.distance(enemy.at), bot.tuning[Vision].range_m
    off_deg, half_deg = abs(math.degrees(relative_bearing(bot.at, bot.body.facing, enemy.at))), bot.senses.fov_deg / 2
    if distance > range_m:
        text = f"{enemy.name} is {distance:.0f} m away, and it sees only {figure(range_m, 'm')}"
        found.append(Condition(text, ("vision.range_m",)))
    if off_deg > half_deg:
        text = f"{enemy.name} is {off_deg:.0f}° to its side, outside its cone of ±{figure(half_deg, '°')}"
        found.append(Condition(text, ("vision.fov_deg",)))
    if found:
        return found
    if not bot.senses.can_see(enemy.at):
        return [Condition(f"smoke hides {enemy.name}")]
    if enemy.body.z > 0 or (enemy.vehicle and enemy.vehicle.body.z > 0):
        return [Condition(f"{enemy.name} flies above its cone", ("vision.vertical_fov_deg",))]
    if bot.body.crouched and bot.map.is_hidden(bot.at, enemy.at):
        return [Condition(f"it is crouching behind low cover, which hides {enemy.name}")]
    if enemy.body.crouched and bot.map.is_hidden(enemy.at, bot.at):
        return [Condition(f"{enemy.name} is crouching behind low cover")]
    return [Condition(f"{enemy.name} is in its cone, {distance:.0f} m away, but has not caught its eye")]
