"""What the light game shows: its things, its overlays and its HUD lines."""

import math

from sandbox.modes.light.entities import Light
from sandbox.modes.light.game import LightGame
from sandbox.modes.marks import Icon, Label, Line, Mark, Ring
from sandbox.world.things import Actor

WORDS = {
    "beg": "Power me up!",
    "unsafe": "Fortress not safe!",
    "cover_me": "Cover me!",
    "my_turn": "This one's mine!",
    "take_over": "Someone get the light!",
    "follow": "Follow me!",
    "dismiss": "Carry on!",
}
_SAID_S, _GLOW_S, _DETOUR_SHOWN_S = 2.0, 0.7, 1.5


def scenery(game: LightGame) -> list[Mark]:
    now = game.world.time
    marks: list[Mark] = [Icon(game.goal, "goal", "warning", game.rules.goal_m)]
    marks += [Icon(light.shrine, "shrine", light.owner, 1.8) for light in game.lights.values()]
    for supply in game.supplies:
        marks.append(Icon(supply.at, supply.kind, radius=0.8) if game.is_stocked(supply) else Ring(supply.at, 0.6))
    for defence in game.defences:
        reach = game.reach_of(defence)
        marks.append(Ring(defence.at, reach, defence.team, True))
        marks.append(Icon(defence.at, defence.kind, defence.team, reach * 0.8))
    for soldier in game.soldiers.values():
        actor, (x, y) = soldier.actor, soldier.actor.at
        if actor.body.alive:
            if soldier.calling == "rogue":
                marks.append(Icon((x + 1, y + 0.9), "rogue", actor.team, 0.5, actor.name))
            if (age := now - soldier.powered_at) < _GLOW_S:
                marks.append(Ring(actor.at, 2 - 1.3 * age / _GLOW_S, "good", True, actor.name))
            if now - soldier.said[0] < _SAID_S:
                marks.append(Label((x, y - 2.6), WORDS[soldier.said[1]], actor.team, actor.name))
    for light in game.lights.values():
        if bearer := light.bearer:
            over = bearer.body.x, bearer.body.y - 1.2
            marks.append(Ring(bearer.at, 1.3, "warning", True, bearer.name))
            marks.append(Icon(over, "orb", light.owner, 0.5, bearer.name))
        elif light.lies_at:
            marks.append(Icon(light.lies_at, "orb", light.owner, 0.7 + 0.08 * math.sin(5 * now)))
    return marks


def roles(game: LightGame) -> list[Mark]:
    marks: list[Mark] = [Ring(game.goal, game.fortress_m, "warning")]
    marks += [Ring(light.shrine, light.base_m, light.owner) for light in game.lights.values()]
    for soldier in game.soldiers.values():
        actor, (x, y) = soldier.actor, soldier.actor.at
        if not actor.body.alive or not soldier.role:
            continue
        marks.append(Label((x, y + 2), f"{soldier.role} · {soldier.calling}", actor.team, actor.name))
        if (detour := soldier.last_detour) and game.world.time - detour.t < _DETOUR_SHOWN_S:
            colour = "good" if detour.taken else "danger"
            marks.append(Line(actor.at, detour.to, colour, arrow=True, subject=actor.name))
            marks.append(Label((detour.to[0], detour.to[1] - 1.5), detour.verdict, colour, actor.name))
            if detour.goal:
                marks.append(Line(detour.to, detour.goal, colour, dashed=True, subject=actor.name))
    return marks


def _light_status(game: LightGame, light: Light) -> str:
    rules, age = game.rules, game.world.time - light.since
    if light.bearer:
        verb = "carried" if light.bearer.team == light.owner else "stolen"
        return f"{verb} by {light.bearer.name}" + ", scoring" * (light.on_goal_since is not None)
    if light.lies_at:
        return f"dropped, returns in {math.ceil(rules.return_s - age)} s" if light.dropped else "at its shrine"
    return f"appears in {math.ceil((rules.respawn_s if light.scored else rules.warm_up_s) - age)} s"


def status(game: LightGame, player: Actor | None) -> list[str]:
    lines = ["Score: " + ", ".join(f"{team} {game.scores[team]}" for team in game.lights)]
    lines += [f"{team} light: {_light_status(game, light)}" for team, light in game.lights.items()]
    if player and (soldier := game.soldiers.get(player.name)):
        lines.append(f"You: {player.team} {soldier.calling.title()}, mana {soldier.mana:.0f}")
        if game.is_warned(player.team):
            lines.append("The fortress is not safe!")
    return lines
