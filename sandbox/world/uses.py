"""Carries out the `use` command: hacking, healing and repairing, using terminals, and taking seats."""

from sandbox.config.game.fixtures import Hacking, Skills, Terminals
from sandbox.config.game.vehicles import Driving
from sandbox.config.names import NOBODY, TICK_S
from sandbox.config.tunables.tunable import read_curve
from sandbox.core.events.common import Hack, Mend, Pull, Resupply
from sandbox.world.bodies import TOOL, Use
from sandbox.world.loadouts import equip
from sandbox.world.ownership import set_hacked
from sandbox.world.reach import can_use, nearest_use, within_reach
from sandbox.world.state import TOOL_USES, WorldState
from sandbox.world.things import Actor, Console, Door, Fixture, Job, Terminal, Thing, Vehicle
from sandbox.world.vehicles import add_vehicle, board, can_take_seat, free_seat, set_team, step_out

# Dozens of soldiers heal or repair at once in a big fight, so that work advances only once in this many ticks.
_MEND_TICKS = 6


def run_uses(world: WorldState) -> None:
    """Advance the jobs in progress, and start those that commands ask for."""
    asking = world.commands.array["use"].nonzero()[0].tolist()
    world.finished_uses = {
        handle: request for handle, request in world.finished_uses.items() if request == _request(world, handle)
    }
    for handle, job in list(world.jobs.items()):
        if job.use == Use.MEND and (world.tick + handle) % _MEND_TICKS and world.commands[handle].use:
            continue
        actor = world.actor(handle)
        if not _may_continue(world, actor, job):
            world.end_job(actor, done=False)
        elif _advance(world, actor, job):
            _finish(world, actor, job)
    for handle in asking:
        if handle not in world.jobs and handle not in world.finished_uses and world.bodies[handle].alive:
            _begin(world, world.actor(handle))


def _request(world: WorldState, handle: int) -> tuple[int, int, int]:
    command = world.commands[handle]
    return command.use, command.use_on, command.choice


def _begin(world: WorldState, actor: Actor) -> None:
    command = actor.command
    if command.use == Use.NEAREST:
        use, thing = nearest_use(world, actor) or (Use.NOTHING, None)
    else:
        use, thing = Use(command.use), world.thing(command.use_on)
    if thing is None or not can_use(actor, use, thing) or not within_reach(world, actor, thing):
        return
    if use == Use.EXIT:
        if step_out(world, actor):
            world.finished_uses[actor.handle] = _request(world, actor.handle)
    elif use == Use.BOARD and isinstance(thing, Vehicle):
        any_seat = command.use == Use.NEAREST or command.choice == NOBODY
        seat = free_seat(thing, actor) if any_seat else command.choice
        if seat is not None and can_take_seat(thing, actor, seat):
            board(world, actor, thing, seat)
            world.finished_uses[actor.handle] = _request(world, actor.handle)
    else:
        # A job that was broken off in this tick has just asked for the weapon back.
        slot = command.switch - 1 if command.switch else actor.body.slot
        world.jobs[actor.handle] = Job(use, thing, command.choice, 0, world.time, slot)
        if use in TOOL_USES:
            command.switch = TOOL + 1
            world.emit(Hack(thing.name, "start") if use == Use.HACK else Mend(thing.name), actor)


def _may_continue(world: WorldState, actor: Actor, job: Job) -> bool:
    command = actor.command
    asked = command.use == Use.NEAREST or (command.use == job.use and command.use_on == job.on.handle)
    shot = job.use == Use.HACK and actor.body.hurt_at >= job.started_at
    return asked and not shot and can_use(actor, job.use, job.on) and within_reach(world, actor, job.on)


def _advance(world: WorldState, actor: Actor, job: Job) -> bool:
    """Do one step of a job, and return whether it is complete."""
    if job.use == Use.MEND and not isinstance(job.on, Fixture):
        skills, body = actor.tuning[Skills], job.on.body
        health_rate = skills.vehicle_per_s if body.vehicle else skills.heal_per_s
        health_rate *= world.tuning[Driving].seat_repair if actor.vehicle else 1
        if health_rate > 0 and body.health < body.full_health:
            body.health = min(body.health + health_rate * _MEND_TICKS * TICK_S, body.full_health)
        else:
            body.armour = min(body.armour + skills.armour_per_s * _MEND_TICKS * TICK_S, body.full_armour)
        job.progress = (body.health + body.armour) / (body.full_health + body.full_armour)
        return body.health >= body.full_health and not can_use(actor, job.use, job.on)
    seconds = hack_seconds(world, actor, job.on) if job.use == Use.HACK else world.tuning[Terminals].use_s
    job.progress += TICK_S / max(seconds, TICK_S)
    return job.progress >= 1 - 1e-9


def hack_seconds(world: WorldState, actor: Actor, thing: Thing) -> float:
    """How long this soldier takes to hack this thing."""
    times = world.tuning[Hacking]
    by_kind = {
        Door: times.door_s,
        Terminal: times.terminal_s,
        Console: times.console_s,
        Vehicle: times.vehicle_s,
    }
    return read_curve(by_kind[type(thing)], actor.tuning[Skills].hacking)


def _finish(world: WorldState, actor: Actor, job: Job) -> None:
    world.end_job(actor, done=True)
    world.finished_uses[actor.handle] = _request(world, actor.handle)
    if job.use == Use.HACK:
        _take_over(world, actor, job.on)
    elif isinstance(job.on, Terminal):
        _use_terminal(world, actor, job, job.on)


def _take_over(world: WorldState, actor: Actor, thing: Thing) -> None:
    if isinstance(thing, Fixture):
        set_hacked(world, thing, actor)
    elif isinstance(thing, Vehicle) and all(step_out(world, rider) for rider in filter(None, list(thing.crew))):
        set_team(world, thing, actor.team)


def _use_terminal(world: WorldState, actor: Actor, job: Job, terminal: Terminal) -> None:
    if job.use == Use.PULL and terminal.pad:
        model = world.game.names["vehicles"][job.choice]
        if world.admits_body() and (
            at := world.find_free_spot(terminal.pad, world.game.vehicles[model].length_m / 2 + 0.5)
        ):
            vehicle = add_vehicle(world, world.unique_name(model), model, actor.team, at, terminal.facing)
            world.emit(Pull(vehicle.name, model), actor)
        return
    if job.use == Use.REFIT:
        actor.class_name, actor.suit = world.game.kits[job.choice]
    equip(actor, world.tuning)
    world.emit(Resupply(terminal.name, actor.class_name, actor.suit if actor.body.heavy else None), actor)
