"""Runs a scenario's script."""

import math

from sandbox.bots.orders import order_from
from sandbox.config.names import NOBODY, VOICE_CODES
from sandbox.config.scenario.step_spec import Step
from sandbox.core.events.common import Tuned
from sandbox.match.puppet import Puppet
from sandbox.modes.mode import Mode
from sandbox.world.damage import destroy
from sandbox.world.reach import use_for
from sandbox.world.things import Actor, Vehicle
from sandbox.world.world import World


def tune(world: World, key: str, value: object, source: str) -> None:
    world.tuning.set(key, value)
    world.emit(Tuned(key, world.tuning.get(key), source))


class Script:
    def __init__(self, steps: list[Step], mode: Mode) -> None:
        self._steps, self._next = sorted(steps, key=lambda step: step.t), 0
        self._mode, self._world = mode, mode.world
        self._puppets: dict[str, Puppet] = {}

    def tick(self) -> None:
        """Last before the world's step, so that the script overrides a mind or the player."""
        while self._next < len(self._steps) and self._steps[self._next].t <= self._world.time + 1e-9:
            self._next += 1
            self._perform(self._steps[self._next - 1])
        if self._puppets:
            self._puppets = {name: puppet for name, puppet in self._puppets.items() if puppet.busy}
            for puppet in self._puppets.values():
                puppet.pull()

    def _perform(self, step: Step) -> None:
        world = self._world
        for key, value in step.set.items():
            tune(world, key, value, "script")
        named = world.named.get(step.actor or "")
        actor = named if isinstance(named, Actor) else None
        if actor:
            self._stage(step, actor)
            if actor.body.alive:
                self._command(step, self._puppets.setdefault(actor.name, Puppet(actor)))
        if isinstance(victim := world.named.get(step.kill or ""), Actor | Vehicle):
            destroy(world, victim, actor)
        self._mode.direct(step, actor)

    def _stage(self, step: Step, actor: Actor) -> None:
        if step.join:
            self._mode.roster.join(actor)
        if step.leave:
            self._mode.roster.leave(actor)
        if step.place and actor.body.alive:
            actor.body.solid = False
            self._world.place(actor, self._world.find_room(step.place, actor.body.half_width) or step.place)
            self._puppets.pop(actor.name, None)
            actor.command.move_x = actor.command.move_y = 0
        if step.order and (bot := self._mode.bot_manager.bots.get(actor.handle)):
            bot.give_order(order_from(step.order))

    def _command(self, step: Step, puppet: Puppet) -> None:
        actor, command, named = puppet.actor, puppet.actor.command, self._world.named
        if step.move_to:
            puppet.goal = step.move_to
        if step.face is not None:
            command.aim = math.radians(step.face)
        if step.crouch is not None:
            command.crouch = step.crouch
        if step.slot:
            command.switch = step.slot
        if step.fire_at:
            puppet.mark = named.get(step.fire_at) if isinstance(step.fire_at, str) else step.fire_at
            puppet.last_shot = actor.body.shots + step.shots
        if step.throw_at:
            puppet.aim_at(step.throw_at)
            command.throw = True
        if step.use and (thing := named.get(step.use)) and (use := use_for(actor, thing)):
            self._world.use_spent.pop(actor.handle, None)
            command.use, command.use_on, command.choice = use, thing.handle, NOBODY
        if step.say:
            command.say = VOICE_CODES.index(step.say) + 1
