"""Commands on their way from one guard to others."""

import math
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from sandbox.comms.channels import hears
from sandbox.config.messages import listed
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.modes.garrison.commands import EMERGENCY, Command
from sandbox.modes.garrison.events import Message
from sandbox.modes.garrison.guard import Guard, Lead
from sandbox.modes.garrison.tunables import SUSPICION, THREAT, Signalling

if TYPE_CHECKING:
    from sandbox.modes.garrison.mode import Garrison

_VERBS = {"radio": "radioed", "shout": "shouted", "speech": "said", "wave": "waved"}


@dataclass(eq=False)
class Call:
    teller: Guard
    command: Command
    place: Point
    foe: int = NOBODY
    trace: int | None = None
    """The corpse or the like that it is about, which hearers need not report again."""
    due: float = 0.0
    groups: list[int] = field(default_factory=list)
    """Those that it has been given to. Relays share the list, so word never goes round in a circle."""
    told: dict[str, bool] = field(default_factory=dict)


class Calls:
    def __init__(self, mode: "Garrison") -> None:
        self._mode, self._world, self._senses = mode, mode.world, mode.bot_manager.senses
        self._waiting: list[Call] = []

    def make(self, call: Call) -> None:
        """Give a command in a moment, unless the guard has nobody to call or has just given it."""
        guard, now, rules = call.teller, self._world.time, self._mode.tuning[Signalling]
        if not guard.solo and now - guard.called_at.get(call.command.name, -math.inf) >= rules.repeat_s:
            guard.called_at[call.command.name], call.due = now, now + rules.delay_s
            call.groups += guard.squad.groups
            self._waiting.append(call)

    def tell_in_person(self, call: Call) -> list[Guard]:
        """At once, to every comrade who is near enough, of whatever squad."""
        call.groups += call.teller.squad.groups
        return self._send(call, "speech", self._mode.comrades(call.teller))

    def tick(self) -> None:
        if self._waiting:
            now = self._world.time
            due, self._waiting = [c for c in self._waiting if c.due <= now], [c for c in self._waiting if c.due > now]
            for call in due:
                if call.teller.actor.body.alive:
                    self._give(call)

    def _give(self, call: Call) -> None:
        guard, mode = call.teller, self._mode
        actors = mode.units.linked(guard.squad) if call.command.level >= THREAT else guard.squad.living
        audience = [mode.guards[actor.name] for actor in actors if actor is not guard.actor]
        if call.foe != NOBODY and (seen := guard.bot.target) and seen.target == call.foe and seen.full:
            call.place = seen.x, seen.y
        if audience or call.command.level >= THREAT:
            for channel in self._channels(call):
                self._send(call, channel, audience)

    def _channels(self, call: Call) -> list[str]:
        guard = call.teller
        radio = ["radio"] if guard.spec.radio else []
        if guard.kind == "non_combat":
            body = guard.actor.body
            desperate = body.health < body.full_health or guard.bot.senses.is_recent(guard.trapped_at)
            return [*radio, "shout", "wave"] if desperate else radio
        return radio if radio and guard.kind != "elite" else [*radio, "shout", "wave"]

    def _send(self, call: Call, channel: str, audience: list[Guard]) -> list[Guard]:
        teller, rules, bulletin = call.teller, self._mode.tuning[Signalling], self._mode.bulletin
        at, reach = teller.actor.at, {"shout": rules.shout_m, "wave": rules.wave_m}.get(channel, rules.speech_m)
        call.told[teller.name] = True
        hearers = [g for g in audience if g.name not in call.told and self._reaches(channel, g, at, reach)]
        if channel == "wave" and not hearers:
            return []
        command, colour = call.command, "danger" if call.command.level >= THREAT else "warning"
        self._world.emit(Message(command.name, channel, [g.name for g in hearers], command.words), teller.actor)
        deed = f'{teller.name} {_VERBS[channel]} "{command.words}"'
        roused = [hearer.name for hearer in hearers if self._receive(hearer, call, channel, deed)]
        if roused:
            bulletin.explain(f"{deed} to {listed(roused)}", len(roused))
        if channel != "wave":
            bulletin.bubble(teller.actor, f"“{command.words}”" + " (radio)" * (channel == "radio"), colour)
            calm = self._mode.comrades(teller, below=SUSPICION)
            for source in [teller, *hearers] if channel == "radio" else [teller]:
                bulletin.ripple(source.actor.at, reach, colour)
                self._overhear(calm, source, reach, "radio" if channel == "radio" else "voice")
        return hearers

    def _reaches(self, channel: str, hearer: Guard, at: Point, reach: float) -> bool:
        if channel == "wave":
            return self._senses.can_see(hearer.actor, at, reach)
        return channel == "radio" or hears(self._senses, hearer.actor, at, reach)

    def _receive(self, hearer: Guard, call: Call, channel: str, deed: str) -> bool:
        teller, command, now = call.teller, call.command, self._world.time
        call.told[hearer.name], mates = True, hearer.squad is teller.squad
        news = hearer.level < command.level or (command.level >= THREAT and hearer.danger is None)
        self._mode.bulletin.link(teller.actor.at, hearer.actor, channel, news or command.level < THREAT)
        if call.foe != NOBODY:
            self._senses.tell(hearer.actor, teller.actor, call.foe, call.place)
        if call.trace is not None:
            hearer.known[call.trace] = True
        if command.level >= THREAT:
            hearer.danger = call.place
        if mates and (channel == "radio" or not hearer.spec.radio):
            hearer.called_at[command.name] = now
        task = "search" if mates and command == EMERGENCY else command.task
        hearer.take_up(Lead(task, call.place, deed, command.level, teller if command.level < THREAT else None))
        if command.level >= THREAT:
            self._bridge(hearer, call)
        return hearer.rouse(command.level, deed)

    def _bridge(self, hearer: Guard, call: Call) -> None:
        """A squad passes word on to those of its groups that have not had it, by radio if one who heard has one."""
        if hearer.solo:
            return
        if fresh := [group for group in hearer.squad.groups if group not in call.groups]:
            call.groups += fresh
            due = self._world.time + self._mode.tuning[Signalling].delay_s
            self._waiting.append(replace(call, teller=hearer, due=due))
        elif hearer.spec.radio:
            for relay in self._waiting:
                if relay.told is call.told and relay.teller.squad is hearer.squad:
                    relay.teller = hearer

    def _overhear(self, calm: list[Guard], source: Guard, reach: float, what: str) -> None:
        """Those whom it was not meant for get no word from it, only that something is up."""
        at = source.actor.at
        for guard in calm:
            if guard.level < SUSPICION and hears(self._senses, guard.actor, at, reach):
                why = f"overheard {source.name}'s {what}"
                guard.take_up(Lead("look", at, why, SUSPICION))
                guard.rouse(SUSPICION, why)
                self._mode.bulletin.link(at, guard.actor, "overheard")
                self._mode.bulletin.explain(f"{guard.name} {why}")
