"""How what a guard sees and hears changes its alert level."""

import math
from dataclasses import dataclass

from sandbox.comms.channels import loudness
from sandbox.config.game.movement import Movement
from sandbox.config.game.senses import Hearing
from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.events.common import Spot
from sandbox.modes.garrison import commands
from sandbox.modes.garrison.calls import Call, CallNetwork
from sandbox.modes.garrison.devices import Devices
from sandbox.modes.garrison.force import GuardForce
from sandbox.modes.garrison.guard import Guard, Lead
from sandbox.modes.garrison.tunables import COMBAT, SUSPICION, THREAT, Signalling, Stealth
from sandbox.senses.contacts import SIGHT
from sandbox.world.point_index import PointIndex
from sandbox.world.points import point_at_angle
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor, Door, Mover

_RUNNING = 0.7
"""Of full speed."""
_DOOR_DEPTH_M = 1.0
_COMMAND_FOR_EVIDENCE = {"door": commands.BACKUP_MOVE_ON, "item": commands.BACKUP_SEARCH}
# Every guard checks every corpse, so their number needs a limit when guards respawn.
_MAX_CORPSES = 50


@dataclass(eq=False)
class Evidence:
    """Something left for a guard to find. `kind` is corpse, vital, item or door."""

    number: int
    kind: str
    at: Point
    why: str
    door: Door | None = None
    found: bool = False


class Detection:
    """Turns sightings, sounds, hits and evidence into alert levels, leads and calls."""

    def __init__(self, force: GuardForce, calls: CallNetwork, devices: Devices) -> None:
        self._force, self._world, self._senses, self._log = force, force.world, force.senses, force.log
        self._calls, self._devices = calls, devices
        self.all_evidence: list[Evidence] = []
        self._evidence_count = 0

    def leave_evidence(self, kind: str, at: Point, why: str, door: Door | None = None) -> Evidence:
        corpses = [evidence for evidence in self.all_evidence if evidence.kind == "corpse"]
        if kind == "corpse" and len(corpses) >= _MAX_CORPSES:
            self.all_evidence.remove(corpses[0])
        self._evidence_count += 1
        self.all_evidence.append(Evidence(self._evidence_count, kind, at, why, door))
        return self.all_evidence[-1]

    def on_door_moved(self, door: Door, opened_by_intruder: bool) -> None:
        """Any door shows while an intruder has it open. A security door, one with an owner, shows afterwards too."""
        if opened_by_intruder or (door.owner is None and not door.wall.open):
            self.all_evidence = [evidence for evidence in self.all_evidence if evidence.door is not door]
        if opened_by_intruder:
            self.leave_evidence("door", door.at, f"saw that {door.name} was opened", door)

    def clear_found_evidence(self) -> None:
        """Once all are calm again, what was found has been dealt with, and alerts nobody else."""
        self.all_evidence = [evidence for evidence in self.all_evidence if not evidence.found]

    def find(self, guard: Guard, evidence: Evidence, why: str) -> None:
        guard.known_evidence[evidence.number], evidence.found = True, True
        command = _COMMAND_FOR_EVIDENCE.get(evidence.kind, commands.EMERGENCY)
        self._on_disturbance(Call(guard, command, evidence.at, evidence=evidence.number), why)

    def hear(self, what: str, at: Point, reach: float, source: Mover, loud: bool) -> None:
        """A sound: an intruder's, or a comrade's shot or scream."""
        rules = self._world.tuning[Stealth]
        for guard in self._force.in_earshot(at, reach):
            hostile = source.team not in guard.actor.allies
            busy = guard.bot.senses.enemies_in_view or (guard.danger and not hostile)
            if busy or guard.actor is source:
                continue
            if not (volume := loudness(self._senses, guard.actor, at, reach)):
                continue
            distance, rng = guard.bot.distance(at), guard.bot.rng
            error, angle = distance * guard.actor.tuning[Hearing].misplacement * rng.random(), rng.uniform(0, math.tau)
            guess = point_at_angle(at, angle, error)
            place = guess if line_of_sight(self._world.walls, *at, *guess) else at
            if loud and distance <= rules.loud_m:
                command = commands.EMERGENCY
            else:
                command = commands.BACKUP_SEARCH if loud or volume > rules.faint else commands.REPORT_SUSPICION
            call = Call(guard, command, place, source.handle if hostile else NOBODY)
            self._on_disturbance(call, f"heard {what} {distance:.0f} m away")

    def on_spot(self, guard: Guard, spot: Spot) -> None:
        enemy = self._world.named.get(spot.target)
        contact = next((c for c in guard.bot.senses.contacts if enemy and c.target == enemy.handle), None)
        if contact is None:
            return
        if spot.level == "full":
            self._on_enemy_seen(guard)
        elif spot.cause == "lost":
            guard.offer_lead(Lead("intercept", contact.at, f"lost sight of {spot.target}", THREAT))
            self._calls.make(Call(guard, commands.LAST_SEEN, contact.at, contact.target))
        elif spot.cause == "touch":
            self._on_disturbance(Call(guard, commands.EMERGENCY, contact.at, contact.target), "was walked into")
        elif spot.cause == "tracer":
            self._on_disturbance(Call(guard, commands.BACKUP_SEARCH, contact.at, contact.target), "saw tracers")

    def on_hit(self, guard: Guard, attacker: Mover) -> None:
        contact = next((c for c in guard.bot.senses.contacts if c.target == attacker.handle), None)
        guard.danger, guard.engaged_at = contact.at if contact else guard.actor.at, self._world.time
        guard.enemy, why = attacker.handle if contact else NOBODY, f"was hit by {attacker.name}"
        self._raise_alert(guard, COMBAT, why)
        guard.offer_lead(Lead("intercept", guard.danger, why, THREAT))
        command = commands.PLAYER_HERE if contact and contact.full else commands.EMERGENCY
        self._calls.make(Call(guard, command, guard.danger, guard.enemy))

    def look(self, guard: Guard, busy: PointIndex[tuple[Guard, str]]) -> None:
        """Check for enemies, for evidence, and for the `busy` guards, who can be seen to run or struggle."""
        if guard.bot.senses.enemies_in_view:
            self._on_enemy_seen(guard)
            return
        if guard.bot.senses.is_noticing or guard.recognising:
            self._track_recognition(guard)
        rules = self._world.tuning[Stealth]
        for evidence in self.all_evidence:
            reach = rules.corpse_m if evidence.kind == "corpse" else rules.change_m
            short = _DOOR_DEPTH_M if evidence.door else 0.0
            is_new = evidence.number not in guard.known_evidence
            if is_new and self._senses.can_see(guard.actor, evidence.at, reach, short):
                self.find(guard, evidence, evidence.why)
        wave_m = self._world.tuning[Signalling].wave_m
        for other, doing in busy.within(guard.actor.at, wave_m) if guard.level < THREAT else ():
            level, at = THREAT if doing == "struggling" else SUSPICION, other.actor.at
            if level <= guard.level or other.actor.team != guard.actor.team or other is guard:
                continue
            if self._senses.can_see(guard.actor, at, wave_m):
                why = f"saw {other.name} {doing}"
                guard.offer_lead(Lead("intercept" if level == THREAT else "look", at, why, level))
                self._log.link(at, guard.actor, "sight")
                self._raise_alert(guard, level, why)

    def busy_guards(self) -> PointIndex[tuple[Guard, str]]:
        busy, now = [], self._world.time
        for guard in self._force.living():
            if guard.level >= THREAT:
                if now - guard.actor.body.hurt_at < 1 or guard.bot.is_firing:
                    busy.append((guard, "struggling"))
                elif speed_share(guard.actor) > _RUNNING:
                    busy.append((guard, "running"))
        return PointIndex((guard.actor.at, (guard, doing)) for guard, doing in busy)

    def _on_enemy_seen(self, guard: Guard) -> None:
        contact = next((c for c in guard.bot.senses.contacts if c.full and c.visible), None)
        if contact is None:
            return
        if not guard.bot.senses.is_recent(guard.engaged_at):
            guard.startled_at = self._world.time
        guard.danger, guard.enemy, guard.engaged_at = contact.at, contact.target, self._world.time
        guard.recognising.clear()
        guard.lead = None
        level = THREAT if guard.kind == "non_combat" else COMBAT
        self._raise_alert(guard, level, f"saw {guard.bot.senses.name_of(contact)} {contact.distance:.0f} m away")
        self._calls.make(Call(guard, commands.PLAYER_HERE, guard.danger, contact.target))
        if self._world.time - guard.startled_at >= guard.reaction_s and (guard.kind == "sentry" or not guard.solo):
            if alarm := self._devices.alarm_near(guard, 2 * self._world.tuning[Rules].reach_m):
                self._devices.pull(guard, alarm)
            self._devices.signal(guard)

    def _track_recognition(self, guard: Guard) -> None:
        """Movement speeds recognition and a crouch slows it. A recognition that is cut short is a glimpse."""
        rules, before, guard.recognising = self._world.tuning[Stealth], guard.recognising, {}
        for contact in self._senses.contacts_of(guard.actor):
            if contact.target == NOBODY or contact.full:
                continue
            enemy = self._world.movers[contact.target]
            progress, place = before.get(contact.target, (contact.progress * contact.visible, enemy.at))
            if contact.visible:
                rate = 1 + (rules.moving_seen - 1) * speed_share(enemy)
                rate *= rules.crouched_seen if enemy.body.crouched else 1
                gained = max(contact.progress - progress, 0)
                contact.progress = min(contact.progress + gained * (rate - 1), 1)
                guard.recognising[contact.target] = contact.progress, enemy.at
            elif progress >= rules.glimpse and not contact.known:
                self._senses.tell(guard.actor, None, contact.target, place, SIGHT)
                self._on_disturbance(Call(guard, commands.BACKUP_WAIT, place, contact.target), "glimpsed movement")

    def _on_disturbance(self, call: Call, why: str) -> None:
        guard, command = call.sender, call.command
        level, task = command.level, "search" if command == commands.EMERGENCY else command.task
        if level < THREAT and (guard.count_disturbance() or guard.kind == "sniper"):
            why += "" if guard.kind == "sniper" else ", one disturbance too many"
            level, task, call.command = THREAT, "search", commands.BACKUP_SEARCH
        if level >= THREAT and call.enemy != NOBODY:
            guard.danger = call.place
        backed = call.command.name.startswith("backup") and len(guard.squad.living) > 1
        guard.offer_lead(Lead(task, call.place, why, max(level, min(guard.level, THREAT)), guard if backed else None))
        self._raise_alert(guard, max(level, THREAT if guard.level == THREAT else 0), why)
        if guard.level < COMBAT:
            self._calls.make(call)

    def _raise_alert(self, guard: Guard, level: int, why: str) -> None:
        # A line for a guard who was already hunting would push the real reason off the HUD.
        hunting = guard.level >= THREAT
        if guard.raise_alert(level, why) and not hunting:
            self._log.explain(f"{guard.name} {why}")


def speed_share(mover: Mover) -> float:
    """Its speed over a soldier's run, up to 1."""
    if not isinstance(mover, Actor):
        return 1.0
    return min(math.hypot(mover.body.vx, mover.body.vy) / mover.tuning[Movement].run_m_s, 1.0)
