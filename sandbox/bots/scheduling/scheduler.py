"""Decides which bots think in a tick.

Each bot has a turn ten times a second, staggered across the ticks. It thinks at every turn unless its states are
waiting for something (see `WakeCondition`). A waiting bot thinks at every second turn while it has something to watch
closely, and otherwise every `attention.routine_s`. Any bot thinks at the turn in which a cue appears, and as soon as
it is hit or sees an enemy appear or fall. But no bot thinks while it is still reacting: see `senses.reaction`.

Those thinks, and one every `attention.routine_s`, are *reviews*: all the bot's interrupts are asked. At the others,
only the interrupts that name a cue are.

None of this depends on which interrupts a bot has, so one that never fires cannot change a fight.
"""

import numpy as np
from numpy.typing import NDArray

from sandbox.bots.intents import STALLED_S, WAYPOINTS, Locomotion
from sandbox.bots.scheduling.cues import FAST_CUES, MINOR_CUES, REVIEW, TIMED_CUES, cues_of
from sandbox.bots.scheduling.wake import WakeCondition
from sandbox.bots.suppression import Suppression
from sandbox.config.game.senses import Reaction, Vision
from sandbox.config.game.tactics import Attention, Investigating
from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Array2D, Int32, Record, Rows, Table, record
from sandbox.senses.contacts import CONTACTS_EACH, Contact, Perception
from sandbox.senses.danger import Danger
from sandbox.senses.empty_vehicles import EMPTY_VEHICLES_EACH
from sandbox.senses.reaction import notice
from sandbox.senses.rockets import next_incoming
from sandbox.senses.senses import Senses
from sandbox.senses.update import SWEEP_TICKS
from sandbox.world.bodies import Body, Command
from sandbox.world.bullets import Bullet
from sandbox.world.things import Actor
from sandbox.world.walls import Walls

_TURN_TICKS = SWEEP_TICKS
"""A turn comes in the tick of the bot's sweep, when its senses are freshest."""
_NEARLY_THERE_M = 10.0
_CLOSE_FIGHT_M = 15.0


@record
class ThinkSchedule(Record):
    """When one bot last thought, and its `WakeCondition` in a form that the kernel can read."""

    thought_tick: Int32
    reviewed_tick: Int32
    cues: Int32
    """As they were at its last turn."""
    until: float
    nearest_m: float
    farthest_m: float


@kernel
def _is_under_way(now: float, body: Body, locomotion: Locomotion) -> bool:
    """Whether its movement needs no decision: it has no path, or makes good headway on a long one."""
    count = locomotion.path_count
    return count == 0 or (
        locomotion.path_next < (WAYPOINTS // 2 if count == WAYPOINTS else count)
        and now - locomotion.headway_at <= STALLED_S
        and locomotion.lost_s == 0
        and locomotion.doors_ahead <= 0
        and length(locomotion.path_x[count - 1] - body.x, locomotion.path_y[count - 1] - body.y) > _NEARLY_THERE_M
    )


@kernel
def _senses_nothing_new(
    body: Body, perception: Perception, contacts: Rows[Contact], schedule: ThinkSchedule, near_clue_m: float
) -> bool:
    if perception.focus == NOBODY:
        clue = perception.clue
        return perception.in_view == 0 and (clue == NOBODY or contacts[clue].distance > near_clue_m)
    in_band = max(schedule.nearest_m, _CLOSE_FIGHT_M) < contacts[perception.focus].distance < schedule.farthest_m
    return in_band and (body.loaded[body.slot] > 0 or body.reloading)


@entry_kernel
def _list_thinkers(
    tick: int, retuned: bool, schedules: Rows[ThinkSchedule], bodies: Rows[Body], commands: Rows[Command],
    perceptions: Rows[Perception], all_contacts: Rows[Contact], empty_vehicles: Rows[Contact],
    locomotions: Rows[Locomotion], suppressions: Rows[Suppression], bullets: Rows[Bullet], rockets: NDArray[np.int64],
    walls: Walls, visions: Rows[Vision], attentions: Rows[Attention], investigatings: Rows[Investigating],
    reactions: Rows[Reaction], dangers: Rows[Danger], thinkers: Array2D[np.int64],
) -> int:  # fmt: skip
    """Fills `thinkers` with the handle and the cues of each bot that thinks now, and returns how many there are."""
    now, count = tick * TICK_S, 0
    for index in range(len(perceptions)):
        perception, schedule, body = perceptions[index], schedules[index], bodies[index]
        if retuned:
            schedule.until = 0.0
        roused = perception.startled and now >= perception.reacts_at
        if not (((tick + index) % _TURN_TICKS == 0 or roused) and perception.active and body.alive):
            continue
        contacts, vehicles = all_contacts[index * CONTACTS_EACH :], empty_vehicles[index * EMPTY_VEHICLES_EACH :]
        sees_rocket = next_incoming(NOBODY, body, visions[body.profile], bullets, rockets, walls) != NOBODY
        cues = cues_of(body, commands[index], perception, contacts, vehicles, sees_rocket, dangers[index], now)
        if cues & ~schedule.cues & ~TIMED_CUES:
            notice(perception, now, now, reactions[body.profile])
        waking_cues, schedule.cues = cues & (~schedule.cues | FAST_CUES), cues
        waking_cues &= ~(MINOR_CUES * (perception.focus != NOBODY))
        if now < perception.reacts_at:
            perception.startled |= waking_cues != 0
            continue
        perception.reacting = False
        unreviewed_s, routine_s = (tick - schedule.reviewed_tick) * TICK_S, attentions[body.profile].routine_s
        woken = perception.startled or waking_cues != 0 or unreviewed_s + _TURN_TICKS * TICK_S > routine_s + 0.01
        if not (woken or now >= schedule.until) and (
            tick - schedule.thought_tick < 2 * _TURN_TICKS
            or (
                suppressions[index].pressure < 1
                and _is_under_way(now, body, locomotions[index])
                and _senses_nothing_new(body, perception, contacts, schedule, investigatings[body.profile].busy_m)
            )
        ):
            continue
        # A bot that has slept is reviewed now, or it would soon have to wake again for that alone.
        if woken or tick - schedule.thought_tick > 2 * _TURN_TICKS:
            cues, schedule.reviewed_tick = cues | REVIEW, tick
        thinkers[count, 0], thinkers[count, 1] = index, cues
        schedule.thought_tick, schedule.until, perception.startled = tick, 0.0, False
        count += 1
    return count


class Scheduler:
    """Says which bots think in this tick, and takes note of what each is waiting for afterwards."""

    def __init__(self, senses: Senses, locomotions: Table[Locomotion], suppressions: Table[Suppression]) -> None:
        self._world, self._senses = senses.world, senses
        self._locomotions, self._suppressions = locomotions, suppressions
        self._schedules = Table(ThinkSchedule, MAX_BODIES)
        self._thinkers = np.zeros((MAX_BODIES, 2), np.int64)
        self._tuning_version = self._world.tuning.version

    def reset(self, actor: Actor) -> None:
        self._schedules.resize(max(len(self._schedules), actor.handle + 1))
        self._schedules.clear_row(actor.handle)

    def thinkers(self) -> list[list[int]]:
        """The handle and the cues of each bot that thinks in this tick."""
        world, senses, table = self._world, self._senses, self._world.tuning.table
        retuned, self._tuning_version = self._tuning_version != world.tuning.version, world.tuning.version
        count = _list_thinkers(
            world.tick, retuned, self._schedules.rows, world.bodies.rows, world.commands.rows,
            senses.perceptions.rows, senses.contacts.rows, senses.empty_vehicles.rows,
            self._locomotions.rows, self._suppressions.rows, world.bullets.rows, senses.rockets, world.walls,
            table(Vision), table(Attention), table(Investigating), table(Reaction), senses.dangers.rows,
            self._thinkers,
        )  # fmt: skip
        return self._thinkers[:count].tolist()

    def cues_of(self, actor: Actor) -> int:
        """As they were at its last turn."""
        return self._schedules[actor.handle].cues

    def sleep(self, handle: int, wake: WakeCondition) -> None:
        """Let a bot that has just thought skip turns until its condition is met."""
        schedule = self._schedules[handle]
        schedule.until, schedule.nearest_m, schedule.farthest_m = wake.until, wake.nearest_m, wake.farthest_m
