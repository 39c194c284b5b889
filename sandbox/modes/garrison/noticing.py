"""What guards make of what they see and hear."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sandbox.comms.channels import loudness
from sandbox.config.game.movement import Movement
from sandbox.config.game.senses import Hearing
from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.events.common import Spot
from sandbox.modes.garrison import commands
from sandbox.modes.garrison.calls import Call
from sandbox.modes.garrison.commands import Command
from sandbox.modes.garrison.guard import Guard, Lead
from sandbox.modes.garrison.tunables import COMBAT, SUSPICION, THREAT, Signalling, Stealth
from sandbox.senses.contacts import SIGHT
from sandbox.world.points import point_at_angle
from sandbox.world.things import Actor, Door, Mover

if TYPE_CHECKING:
    from sandbox.modes.garrison.mode import Garrison

_RUNNING = 0.7
"""Of full speed."""
_DOOR_DEPTH_M = 1.0
# Every guard looks for every one, and guards who respawn into an alarm that never ends leave ever more.
_MAX_CORPSES = 50


@dataclass(eq=False)
class Trace:
    """Something left for a guard to find. `kind` is corpse, vital, item or door."""

    number: int
    kind: str
    at: Point
    why: str
    door: Door | None = None
    found: bool = False


class Noticing:
    def __init__(self, mode: "Garrison") -> None:
        self._mode, self._world, self._senses = mode, mode.world, mode.bot_manager.senses
        self.traces: list[Trace] = []
        self._traces_left = 0

    def leave_trace(self, kind: str, at: Point, why: str, door: Door | None = None) -> Trace:
        if kind == "corpse" and len(corpses := [trace for trace in self.traces if trace.kind == kind]) >= _MAX_CORPSES:
            self.traces.remove(corpses[0])
        self._traces_left += 1
        self.traces.append(Trace(self._traces_left, kind, at, why, door))
        return self.traces[-1]

    def door_moved(self, door: Door, opened_by_intruder: bool) -> None:
        """Any door shows while an intruder has it open. A security door, one with an owner, shows afterwards too."""
        if opened_by_intruder or (door.owner is None and not door.wall.open):
            self.traces = [trace for trace in self.traces if trace.door is not door]
        if opened_by_intruder:
            self.leave_trace("door", door.at, f"saw that {door.name} was opened", door)

    def tidy_up(self) -> None:
        """Once all are calm again, what was found has been dealt with, and alarms nobody else."""
        if self.traces:
            self.traces = [trace for trace in self.traces if not trace.found]

    def find(self, guard: Guard, trace: Trace, why: str) -> None:
        guard.known[trace.number], trace.found = True, True
        command = {"door": commands.BACKUP_MOVE_ON, "item": commands.BACKUP_SEARCH}.get(trace.kind, commands.EMERGENCY)
        self._disturb(Call(guard, command, trace.at, trace=trace.number), why)

    def hear(self, what: str, at: Point, reach: float, source: Mover, loud: bool) -> None:
        """A sound: an intruder's, or a comrade's shot or scream."""
        rules = self._mode.tuning[Stealth]
        for guard in self._mode.guards.values():
            foe = source.team != guard.actor.team
            if (
                (guard.danger and not foe)
                or guard.actor is source
                or guard.bot.senses.enemies_in_view
                or not guard.bot.body.alive
            ):
                continue
            if not (volume := loudness(self._senses, guard.actor, at, reach)):
                continue
            distance, rng = guard.bot.distance(at), guard.bot.rng
            error, angle = distance * guard.actor.tuning[Hearing].misplacement * rng.random(), rng.uniform(0, math.tau)
            guess = point_at_angle(at, angle, error)
            place = guess if self._mode.on_same_side(at, guess) else at
            if loud and distance <= rules.loud_m:
                command = commands.EMERGENCY
            else:
                command = commands.BACKUP_SEARCH if loud or volume > rules.faint else commands.REPORT_SUSPICION
            call = Call(guard, command, place, source.handle if foe else NOBODY)
            self._disturb(call, f"heard {what} {distance:.0f} m away")

    def spotted(self, guard: Guard, spot: Spot) -> None:
        foe = self._world.named.get(spot.target)
        contact = next((c for c in guard.bot.senses.contacts if foe and c.target == foe.handle), None)
        if contact is None:
            return
        place = contact.x, contact.y
        if spot.level == "full":
            self._watch_foe(guard)
        elif spot.cause == "lost":
            guard.take_up(Lead("intercept", place, f"lost sight of {spot.target}", THREAT))
            self._mode.calls.make(Call(guard, commands.LAST_SEEN, place, contact.target))
        elif spot.cause == "tracer":
            self._disturb(Call(guard, commands.BACKUP_SEARCH, place, contact.target), "saw tracers")

    def hit(self, guard: Guard, attacker: Mover) -> None:
        contact = next((c for c in guard.bot.senses.contacts if c.target == attacker.handle), None)
        guard.danger, guard.met_at = contact.at if contact else guard.actor.at, self._world.time
        guard.foe, why = attacker.handle if contact else NOBODY, f"was hit by {attacker.name}"
        self._rouse(guard, COMBAT, why)
        guard.take_up(Lead("intercept", guard.danger, why, THREAT))
        command = commands.PLAYER_HERE if contact and contact.full else commands.EMERGENCY
        self._mode.calls.make(Call(guard, command, guard.danger, guard.foe))

    def look_round(self, guard: Guard, busy: list[tuple[Guard, str]]) -> None:
        """Ten times a second. `busy` are the guards who can be seen to run or struggle."""
        if guard.bot.senses.enemies_in_view:
            self._watch_foe(guard)
            return
        if guard.bot.senses.is_noticing or guard.studied:
            self._make_out(guard)
        rules = self._mode.tuning[Stealth]
        for trace in self.traces:
            reach, short = (
                rules.corpse_m if trace.kind == "corpse" else rules.change_m,
                _DOOR_DEPTH_M * bool(trace.door),
            )
            if trace.number not in guard.known and self._senses.can_see(guard.actor, trace.at, reach, short):
                self.find(guard, trace, trace.why)
        for other, doing in busy if guard.level < THREAT else ():
            level, at = THREAT if doing == "struggling" else SUSPICION, other.actor.at
            if level <= guard.level or other.actor.team != guard.actor.team or other is guard:
                continue
            if self._senses.can_see(guard.actor, at, self._mode.tuning[Signalling].wave_m):
                why = f"saw {other.name} {doing}"
                guard.take_up(Lead("intercept" if level == THREAT else "look", at, why, level))
                self._mode.bulletin.link(at, guard.actor, "sight")
                self._rouse(guard, level, why)

    def busy_guards(self) -> list[tuple[Guard, str]]:
        busy, now = [], self._world.time
        for guard in self._mode.on_duty():
            if guard.level >= THREAT:
                if now - guard.actor.body.hurt_at < 1 or guard.bot.is_firing:
                    busy.append((guard, "struggling"))
                elif speed_share(guard.actor) > _RUNNING:
                    busy.append((guard, "running"))
        return busy

    def _watch_foe(self, guard: Guard) -> None:
        contact = next((c for c in guard.bot.senses.contacts if c.full and c.visible), None)
        if contact is None:
            return
        if not guard.bot.senses.is_recent(guard.met_at):
            guard.startled_at = self._world.time
        guard.danger, guard.foe, guard.met_at = contact.at, contact.target, self._world.time
        guard.studied.clear()
        guard.lead = None
        level = THREAT if guard.kind == "non_combat" else COMBAT
        self._rouse(guard, level, f"saw {guard.bot.senses.name_of(contact)} {contact.distance:.0f} m away")
        self._mode.calls.make(Call(guard, commands.PLAYER_HERE, guard.danger, contact.target))
        reacted = self._world.time - guard.startled_at >= self._mode.tuning[Signalling].delay_s
        if reacted and (guard.kind == "sentry" or not guard.solo):
            if alarm := self._mode.devices.alarm_near(guard, 2 * self._mode.tuning[Rules].reach_m):
                self._mode.devices.pull(guard, alarm)
            self._mode.devices.signal(guard)

    def _make_out(self, guard: Guard) -> None:
        """Movement speeds recognition and a crouch slows it. One that is broken off leaves a glimpse."""
        rules, before, guard.studied = self._mode.tuning[Stealth], guard.studied, {}
        for contact in self._senses.contacts_of(guard.actor):
            if contact.target == NOBODY or contact.full:
                continue
            foe = self._world.movers[contact.target]
            progress, place = before.get(contact.target, (contact.progress * contact.visible, foe.at))
            if contact.visible:
                rate = (1 + (rules.moving_seen - 1) * speed_share(foe)) * (
                    rules.crouched_seen if foe.body.crouched else 1
                )
                gained = max(contact.progress - progress, 0)
                contact.progress = min(contact.progress + gained * (rate - 1), 1)
                guard.studied[contact.target] = contact.progress, foe.at
            elif progress >= rules.glimpse and not contact.known:
                self._senses.tell(guard.actor, None, contact.target, place, SIGHT)
                self._disturb(Call(guard, commands.BACKUP_WAIT, place, contact.target), "glimpsed movement")

    def _disturb(self, call: Call, why: str) -> None:
        guard, command = call.teller, call.command
        level, task = command.level, _own_task(command)
        if level < THREAT and (guard.has_had_enough() or guard.kind == "sniper"):
            why += "" if guard.kind == "sniper" else ", one disturbance too many"
            level, task, call.command = THREAT, "search", commands.BACKUP_SEARCH
        if level >= THREAT and call.foe != NOBODY:
            guard.danger = call.place
        backed = call.command.name.startswith("backup") and len(guard.squad.living) > 1
        guard.take_up(Lead(task, call.place, why, max(level, min(guard.level, THREAT)), guard if backed else None))
        self._rouse(guard, max(level, THREAT if guard.level == THREAT else 0), why)
        if guard.level < COMBAT:
            self._mode.calls.make(call)

    def _rouse(self, guard: Guard, level: int, why: str) -> None:
        # One who was already hunting needs no explaining, and would push out the line that does explain it.
        hunting = guard.level >= THREAT
        if guard.rouse(level, why) and not hunting:
            self._mode.bulletin.explain(f"{guard.name} {why}")


def _own_task(command: Command) -> str:
    return "search" if command == commands.EMERGENCY else command.task


def speed_share(mover: Mover) -> float:
    """Its speed over a soldier's run, up to 1."""
    if not isinstance(mover, Actor):
        return 1.0
    return min(math.hypot(mover.body.vx, mover.body.vy) / mover.tuning[Movement].run_m_s, 1.0)
