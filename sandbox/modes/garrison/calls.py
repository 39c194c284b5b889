"""Commands on their way from one guard to others."""

import math
from dataclasses import dataclass, field, replace

from sandbox.comms.channels import hears
from sandbox.config.messages import listed
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.modes.garrison.commands import EMERGENCY, GuardCommand
from sandbox.modes.garrison.events import Message
from sandbox.modes.garrison.force import GuardForce, comrades
from sandbox.modes.garrison.guard import Guard, Lead
from sandbox.modes.garrison.tunables import SUSPICION, THREAT, Signalling

_VERBS = {"radio": "radioed", "shout": "shouted", "speech": "said", "wave": "waved"}


@dataclass(eq=False)
class Call:
    """One command from one guard, about a place and perhaps an enemy."""

    sender: Guard
    command: GuardCommand
    place: Point
    enemy: int = NOBODY
    evidence: int | None = None
    """The number of the evidence that it is about, which hearers need not report again."""
    due: float = 0.0
    groups: list[int] = field(default_factory=list)
    """The groups that have had it. Relays share the list, so that a call never goes round in a circle."""
    told: dict[str, bool] = field(default_factory=dict)


class CallNetwork:
    """Delivers calls by radio, shout, speech or wave, and relays them between groups."""

    def __init__(self, force: GuardForce) -> None:
        self._force, self._world, self._senses, self._log = force, force.world, force.senses, force.log
        self._waiting: list[Call] = []

    def make(self, call: Call) -> None:
        """Give a command in a moment, unless the guard has nobody to call or has just given it."""
        guard, now, rules = call.sender, self._world.time, self._world.tuning[Signalling]
        if not guard.solo and now - guard.called_at.get(call.command, -math.inf) >= rules.repeat_s:
            guard.called_at[call.command], call.due = now, now + rules.delay_s
            call.groups += guard.squad.groups
            self._waiting.append(call)

    def tell_in_person(self, call: Call) -> list[Guard]:
        """At once, to every comrade who is near enough, of whatever squad."""
        call.groups += call.sender.squad.groups
        near = self._force.in_earshot(call.sender.actor.at, self._world.tuning[Signalling].speech_m, words=True)
        return self._send(call, "speech", comrades(call.sender, near))

    def tick(self) -> None:
        if self._waiting:
            now = self._world.time
            due, self._waiting = [c for c in self._waiting if c.due <= now], [c for c in self._waiting if c.due > now]
            for call in due:
                if call.sender.actor.body.alive:
                    self._give(call)

    def _give(self, call: Call) -> None:
        guard = call.sender
        actors = self._force.units.linked(guard.squad) if call.command.level >= THREAT else guard.squad.living
        audience = [self._force.guards[actor.name] for actor in actors if actor is not guard.actor]
        if call.enemy != NOBODY and (seen := guard.bot.target) and seen.target == call.enemy and seen.full:
            call.place = seen.x, seen.y
        if audience or call.command.level >= THREAT:
            for channel in self._channels(call):
                self._send(call, channel, audience)

    def _channels(self, call: Call) -> list[str]:
        guard = call.sender
        radio = ["radio"] if guard.spec.radio else []
        if guard.kind == "non_combat":
            body = guard.actor.body
            desperate = body.health < body.full_health or guard.bot.senses.is_recent(guard.trapped_at)
            return [*radio, "shout", "wave"] if desperate else radio
        return radio if radio and guard.kind != "elite" else [*radio, "shout", "wave"]

    def _send(self, call: Call, channel: str, audience: list[Guard]) -> list[Guard]:
        sender, rules, log = call.sender, self._world.tuning[Signalling], self._log
        at, reach = sender.actor.at, {"shout": rules.shout_m, "wave": rules.wave_m}.get(channel, rules.speech_m)
        call.told[sender.name] = True
        hearers = [g for g in audience if g.name not in call.told and self._reaches(channel, g, at, reach)]
        if channel == "wave" and not hearers:
            return []
        command, colour = call.command, "danger" if call.command.level >= THREAT else "warning"
        self._world.emit(Message(command.name, channel, [g.name for g in hearers], command.words), sender.actor)
        description = f'{sender.name} {_VERBS[channel]} "{command.words}"'
        alerted = [hearer.name for hearer in hearers if self._receive(hearer, call, channel, description)]
        if alerted:
            log.explain(f"{description} to {listed(alerted)}", len(alerted))
        if channel != "wave":
            log.bubble(sender.actor, f"“{command.words}”" + " (radio)" * (channel == "radio"), colour)
            for source in [sender, *hearers] if channel == "radio" else [sender]:
                log.ripple(source.actor.at, reach, colour)
                self._overhear(sender, source, reach, "radio" if channel == "radio" else "voice")
        return hearers

    def _reaches(self, channel: str, hearer: Guard, at: Point, reach: float) -> bool:
        if channel == "wave":
            return self._senses.can_see(hearer.actor, at, reach)
        return channel == "radio" or hears(self._senses, hearer.actor, at, reach)

    def _receive(self, hearer: Guard, call: Call, channel: str, description: str) -> bool:
        sender, command, now = call.sender, call.command, self._world.time
        call.told[hearer.name], mates = True, hearer.squad is sender.squad
        news = hearer.level < command.level or (command.level >= THREAT and hearer.danger is None)
        self._log.link(sender.actor.at, hearer.actor, channel, news or command.level < THREAT)
        if call.enemy != NOBODY:
            self._senses.tell(hearer.actor, sender.actor, call.enemy, call.place)
        if call.evidence is not None:
            hearer.known_evidence[call.evidence] = True
        if command.level >= THREAT:
            hearer.danger = call.place
        if mates and (channel == "radio" or not hearer.spec.radio):
            hearer.called_at[command] = now
        task = "search" if mates and command == EMERGENCY else command.task
        caller = sender if command.level < THREAT else None
        hearer.offer_lead(Lead(task, call.place, description, command.level, caller))
        if command.level >= THREAT:
            self._relay(hearer, call)
        return hearer.raise_alert(command.level, description)

    def _relay(self, hearer: Guard, call: Call) -> None:
        """A squad passes a call on to those of its groups that have not had it, by radio if one who heard has one."""
        if hearer.solo:
            return
        if fresh := [group for group in hearer.squad.groups if group not in call.groups]:
            call.groups += fresh
            due = self._world.time + self._world.tuning[Signalling].delay_s
            self._waiting.append(replace(call, sender=hearer, due=due))
        elif hearer.spec.radio:
            for relay in self._waiting:
                if relay.told is call.told and relay.sender.squad is hearer.squad:
                    relay.sender = hearer

    def _overhear(self, sender: Guard, source: Guard, reach: float, what: str) -> None:
        """A guard who overhears a call learns nothing from it, but grows suspicious."""
        at = source.actor.at
        for guard in comrades(sender, self._force.in_earshot(at, reach, words=True)):
            if guard.level < SUSPICION and hears(self._senses, guard.actor, at, reach):
                why = f"overheard {source.name}'s {what}"
                guard.offer_lead(Lead("look", at, why, SUSPICION))
                guard.raise_alert(SUSPICION, why)
                self._log.link(at, guard.actor, "overheard")
                self._log.explain(f"{guard.name} {why}")
