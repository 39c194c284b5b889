"""What a soldier can do in the light game. Keys, scripts and bots all come through here."""

from sandbox.modes.light.entities import FULL_MANA, Defence
from sandbox.modes.light.events import Cast, Rob, TeamCall
from sandbox.modes.light.game import LightGame
from sandbox.world.damage import destroy
from sandbox.world.things import Actor


def call(game: LightGame, actor: Actor, what: str, target: Actor | None = None) -> None:
    """The whole team hears it."""
    game.soldiers[actor.name].said = game.world.time, what
    game.world.emit(TeamCall(what, target.name if target else None), actor)


def pick_up(game: LightGame, actor: Actor) -> bool:
    light = game.lights.get(actor.team)
    if light is None or light.lies_at is None or actor.vehicle or game.light_of(actor):
        return False
    if near := game.within(actor.at, light.lies_at, game.rules.reach_m):
        game.give_light(light, actor, "pickup")
    return near


def steal(game: LightGame, actor: Actor) -> bool:
    """A Rogue with free hands takes a light from an enemy, or an enemy's light from where it fell."""
    if game.soldiers[actor.name].calling != "rogue" or actor.vehicle or game.light_of(actor):
        return False
    for light in game.lights.values():
        if light.bearer:
            loose = light.bearer.team not in actor.allies and game.world.time - light.since >= game.rules.steal_every_s
        else:
            loose = light.dropped and light.owner not in actor.allies
        at = light.bearer.at if light.bearer else light.lies_at
        if loose and at and game.within(actor.at, at, game.rules.reach_m):
            game.give_light(light, actor, "steal")
            return True
    return False


def rob(game: LightGame, actor: Actor) -> bool:
    rogue, now, rules = game.soldiers[actor.name], game.world.time, game.rules
    for soldier in game.soldiers.values() if rogue.calling == "rogue" else ():
        victim = soldier.actor
        fair_game = (
            victim.team not in actor.allies and victim.body.alive and now - soldier.robbed_at >= rules.rob_every_s
        )
        if fair_game and game.within(actor.at, victim.at, rules.reach_m):
            loot = soldier.mana * rules.rob_share
            soldier.mana, soldier.robbed_at, rogue.mana = soldier.mana - loot, now, min(rogue.mana + loot, FULL_MANA)
            game.world.emit(Rob(victim.name, loot), actor)
            return True
    return False


def beg(game: LightGame, actor: Actor) -> None:
    soldier = game.soldiers[actor.name]
    soldier.begged_at, soldier.begging = game.world.time, True
    call(game, actor, "beg")


def warn(game: LightGame, actor: Actor) -> None:
    game.warned_at[actor.team] = game.world.time
    call(game, actor, "unsafe")


def end_own_life(game: LightGame, actor: Actor) -> None:
    destroy(game.world, actor, None)


def _pay(game: LightGame, actor: Actor, mana: float) -> bool:
    soldier, now = game.soldiers[actor.name], game.world.time
    if able := soldier.mana >= mana and now - soldier.cast_at >= game.magic.cast_every_s:
        soldier.mana, soldier.cast_at = soldier.mana - mana, now
    return able


def can_reach(game: LightGame, actor: Actor, mate: Actor) -> bool:
    """Whether a power-up would get to `mate`."""
    friendly = mate is not actor and mate.team == actor.team and mate.body.alive
    return friendly and game.within(actor.at, mate.at, game.magic.power_m)


def power_up(game: LightGame, actor: Actor, mate: Actor) -> bool:
    magic, body, soldier = game.magic, mate.body, game.soldiers[mate.name]
    if not (can_reach(game, actor, mate) and _pay(game, actor, magic.power_mana)):
        return False
    body.health = max(min(body.health + magic.power_health, body.full_health), body.health)
    body.armour = min(body.armour + magic.power_armour, body.full_armour)
    soldier.begging, soldier.powered_at = False, game.world.time
    game.world.emit(Cast("power_up", mate.name), actor)
    return True


def drop_defence(game: LightGame, actor: Actor, kind: str) -> bool:
    if paid := _pay(game, actor, game.magic.defence_mana):
        game.defences.append(Defence(kind, actor, actor.team, actor.at, actor.at, game.world.time))
        game.world.emit(Cast(kind), actor)
    return paid
