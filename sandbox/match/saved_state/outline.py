"""The readable notes on each soldier in a saved moment. They stand in for its exact state where that cannot be used."""

from dataclasses import replace
from typing import Any

from sandbox.bots.bot import Bot
from sandbox.bots.orders import order_as_written, order_from
from sandbox.config.names import NOBODY
from sandbox.config.scenario.moment_spec import MemorySpec, SoldierNote
from sandbox.match.state import MatchState
from sandbox.senses.contacts import AIRCRAFT, CAUSES, HEAVY, REPORT, TROOP, VEHICLE
from sandbox.world.bodies import TOOL
from sandbox.world.things import Actor, Mover, Vehicle
from sandbox.world.vehicles import board, can_take_seat


def note_on(state: MatchState, actor: Actor) -> SoldierNote:
    body, world = actor.body, state.world
    fields: dict[str, Any] = {"name": actor.name}
    if body.alive:
        fields |= {"loaded": body.loaded[:TOOL], "spare": body.spare[:TOOL], "grenades": body.grenades}
        fields["armour"] = round(max(body.armour, 0), 1)
    if actor.vehicle:
        fields |= {"vehicle": actor.vehicle.name, "seat": actor.seat}
    bot = state.bot_manager.bots.get(actor.handle)
    if bot and bot.order and bot.order.giver:
        fields |= {"order": order_as_written(bot.order, world.map), "ordered_by": bot.order.giver}
    if bot and body.alive:
        fields["state"] = bot.state_path
        fields["remembers"] = [
            MemorySpec(
                enemy=world.movers[contact.target].name, at=world.map.nearest_point(contact.at),
                ago=round(max(world.time - contact.sensed_at, 0), 2), recognised=contact.full,
                cause=CAUSES[contact.cause],
            )
            for contact in state.bot_manager.senses.contacts_of(actor)
            if contact.target != NOBODY and contact.known
        ]  # fmt: skip
    return SoldierNote(**fields)


def apply_notes(state: MatchState, notes: list[SoldierNote]) -> None:
    """Give the soldiers of a fight that has just begun what the notes say. Names that it lacks are passed over."""
    world, spawns = state.world, list(state.world.events)
    for note in notes:
        if not isinstance(actor := world.named.get(note.name), Actor):
            continue
        if actor.body.alive:
            _equip(state, actor, note)
        if bot := state.bot_manager.bots.get(actor.handle):
            if order := order_from(note.order):
                bot.give_order(replace(order, giver=note.ordered_by))
            if actor.body.alive:
                bot.weapons.assess()
                for memory in note.remembers:
                    _remind(state, bot, memory)
    # None of this is news.
    world.events[:] = spawns


def _equip(state: MatchState, actor: Actor, note: SoldierNote) -> None:
    body = actor.body
    for held, noted in ((body.loaded, note.loaded), (body.spare, note.spare)):
        for slot, rounds in enumerate(noted[:TOOL]):
            held[slot] = rounds
    body.grenades = body.grenades if note.grenades is None else note.grenades
    body.armour = body.armour if note.armour is None else min(note.armour, body.full_armour)
    vehicle = state.world.named.get(note.vehicle or "")
    if isinstance(vehicle, Vehicle) and note.seat < len(vehicle.crew) and can_take_seat(vehicle, actor, note.seat):
        board(state.world, actor, vehicle, note.seat)


def _remind(state: MatchState, bot: Bot, memory: MemorySpec) -> None:
    enemy = state.world.named.get(memory.enemy)
    if not isinstance(enemy, Mover) or not enemy.body.alive:
        return
    cause, body = CAUSES.index(memory.cause) if memory.cause in CAUSES else REPORT, enemy.body
    if contact := state.bot_manager.senses.tell(bot.actor, None, enemy.handle, memory.at, cause):
        contact.sensed_at = -memory.ago
        if memory.recognised:
            contact.full, contact.progress, contact.seen_at, contact.team = True, 1.0, -memory.ago, body.team
            contact.kind = AIRCRAFT if body.flies else VEHICLE if body.vehicle else HEAVY if body.heavy else TROOP
