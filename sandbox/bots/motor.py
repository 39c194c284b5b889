"""Runs the motor kernels for all bots."""

from typing import Any

import numpy as np

from sandbox.bots.aiming.aim import aim_all
from sandbox.bots.fire_control import FireLine, hold_blocked_fire
from sandbox.bots.habits import give_habits
from sandbox.bots.intents import AimState, Locomotion, Stance
from sandbox.bots.locomotion.footwork import work_feet
from sandbox.bots.locomotion.steering import steer_all
from sandbox.bots.suppression import Suppression, apply_suppression
from sandbox.config.game.aim import Aim, Glance, Tracking, Turning
from sandbox.config.game.firing import FireLines
from sandbox.config.game.morale import Chaos
from sandbox.config.game.movement import Keys, Movement, Strafe
from sandbox.config.game.senses import Reaction
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.travel import Steering
from sandbox.config.game.weapons import Weapon
from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY
from sandbox.core.events.reactions import Flinch
from sandbox.core.rng import stream_seed
from sandbox.core.tables import Table
from sandbox.senses.senses import Senses
from sandbox.world.things import Actor


class MotorSystem:
    """Turns what every bot wants into this tick's commands: footwork, steering, aim and flinching."""

    def __init__(self, senses: Senses) -> None:
        self._world, self._senses = senses.world, senses
        self.locomotions, self.stances = Table(Locomotion, MAX_BODIES), Table(Stance, MAX_BODIES)
        self.aim_states, self.suppressions = Table(AimState, MAX_BODIES), Table(Suppression, MAX_BODIES)
        self.fire_lines = Table(FireLine, MAX_BODIES)
        self._flinched = np.zeros(MAX_BODIES, np.int64)

    def reset(self, actor: Actor) -> None:
        """Start a bot's rows afresh, facing as its body does."""
        tables: tuple[Table[Any], ...] = (
            self.locomotions,
            self.stances,
            self.aim_states,
            self.suppressions,
            self.fire_lines,
        )
        for table in tables:
            table.resize(max(len(table), actor.handle + 1))
            table.clear_row(actor.handle)
            table[actor.handle].rng = stream_seed(self._world.seed, table.kind.__name__, actor.name, actor.body.life)
        locomotion, aim_state = self.locomotions[actor.handle], self.aim_states[actor.handle]
        locomotion.active, locomotion.headway_at = True, self._world.time
        aim_state.tracked, aim_state.burst_left, aim_state.steadiness = NOBODY, -1, 1
        least_s, most_s = actor.tuning[Glance].every_s
        aim_state.glance_at = self._world.time + (3 * least_s + most_s) / 4
        give_habits(self._world.seed, actor, locomotion, self.stances[actor.handle], aim_state)
        self.catch_up(actor)

    def catch_up(self, actor: Actor) -> None:
        """Take the body's present facing, shots and near misses as given."""
        aim_state, body = self.aim_states[actor.handle], actor.body
        aim_state.gaze = aim_state.hand = aim_state.wanted = aim_state.rest = body.facing
        aim_state.stroke_done, aim_state.watching = 1, 0
        aim_state.shots, self.suppressions[actor.handle].near_misses = body.shots, body.near_misses

    def step(self) -> None:
        world, table = self._world, self._world.tuning.table
        now, bodies, commands, walls = world.time, world.bodies.rows, world.commands.rows, world.walls
        locomotion, aim_state = self.locomotions.rows, self.aim_states.rows
        perceptions, contacts, flinched = self._senses.perceptions.rows, self._senses.contacts.rows, self._flinched
        work_feet(
            now, bodies, commands, self.stances.rows, locomotion, aim_state, perceptions, contacts, walls,
            table(Strafe), table(Keys), table(Movement),
        )  # fmt: skip
        steer_all(
            now, bodies, commands, locomotion, world.spatial_grid, walls, table(Steering), table(Keys), table(Glance)
        )
        aim_all(
            now, bodies, commands, aim_state, locomotion, perceptions, contacts,
            walls, table(Weapon), table(Aim), table(Tracking), table(Turning), table(Glance),
        )  # fmt: skip
        hold_blocked_fire(
            now, bodies, commands, self.fire_lines.rows, aim_state, perceptions, contacts, world.spatial_grid, walls,
            table(Rules), table(FireLines),
        )  # fmt: skip
        for place in range(
            apply_suppression(
                now,
                bodies,
                commands,
                self.suppressions.rows,
                perceptions,
                aim_state,
                table(Chaos),
                table(Reaction),
                flinched,
            )
        ):
            handle = int(flinched[place])
            world.emit(Flinch("blast" if self.suppressions[handle].by_blast else "death"), world.movers[handle])
