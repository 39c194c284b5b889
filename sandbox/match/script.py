"""Runs a scenario's script."""

import math
from typing import ClassVar

from sandbox.bots.orders import order_from
from sandbox.config.errors import InputError
from sandbox.config.names import NOBODY, VOICE_CODES
from sandbox.config.scenario.step_spec import Step
from sandbox.core.events.common import Tuned
from sandbox.match.scripted_control import ScriptedControl
from sandbox.modes.mode import Mode
from sandbox.world.damage import destroy
from sandbox.world.reach import default_use
from sandbox.world.things import Actor, Vehicle
from sandbox.world.world import World


def tune(world: World, key: str, value: object, source: str) -> None:
    try:
        world.tuning.set(key, value)
    except InputError:
        # A reload can remove a user's tunable, or narrow it, while a change to it is on its way.
        if not world.game.behaviours.folder:
            raise
        return
    world.emit(Tuned(key, world.tuning.get(key), source))


class Script:
    """Runs a scenario's steps, each at its time."""

    saved_as: ClassVar[dict[str, object]] = {"_steps": ()}

    def __init__(self, steps: list[Step], mode: Mode) -> None:
        self.follow(steps)
        self._mode, self._world = mode, mode.world
        self._controls: dict[str, ScriptedControl] = {}

    def follow(self, steps: list[Step]) -> None:
        """Go by these steps from now on. What earlier steps began goes on."""
        self._steps, self._next = sorted(steps, key=lambda step: step.t), 0

    def tick(self) -> None:
        """Last before the world's step, so that the script overrides a bot or the player."""
        while self._next < len(self._steps) and self._steps[self._next].t <= self._world.elapsed + 1e-9:
            self._next += 1
            self._perform(self._steps[self._next - 1])
        if self._controls:
            self._controls = {name: control for name, control in self._controls.items() if control.busy}
            for control in self._controls.values():
                control.apply()

    def _perform(self, step: Step) -> None:
        world = self._world
        for key, value in step.set.items():
            tune(world, key, value, "script")
        named = world.named.get(step.actor or "")
        actor = named if isinstance(named, Actor) else None
        if actor:
            self._stage(step, actor)
            if actor.body.alive:
                self._command(step, self._controls.setdefault(actor.name, ScriptedControl(actor)))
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
            self._world.place(actor, self._world.find_free_spot(step.place, actor.body.half_width) or step.place)
            self._controls.pop(actor.name, None)
            actor.command.move_x = actor.command.move_y = 0
        if step.order and (bot := self._mode.bot_manager.bots.get(actor.handle)):
            bot.give_order(order_from(step.order))

    def _command(self, step: Step, control: ScriptedControl) -> None:
        actor, command, named = control.actor, control.actor.command, self._world.named
        if step.move_to:
            control.goal = step.move_to
        if step.face is not None:
            command.aim = math.radians(step.face)
        if step.crouch is not None:
            command.crouch = step.crouch
        if step.slot:
            command.switch = step.slot
        if step.fire_at:
            control.mark = named.get(step.fire_at) if isinstance(step.fire_at, str) else step.fire_at
            control.last_shot = actor.body.shots + step.shots
        if step.throw_at:
            control.aim_at(step.throw_at)
            command.throw = True
        if step.use and (thing := named.get(step.use)) and (use := default_use(actor, thing)):
            self._world.finished_uses.pop(actor.handle, None)
            command.use, command.use_on, command.choice = use, thing.handle, NOBODY
        if step.say:
            command.say = VOICE_CODES.index(step.say) + 1
