"""Earns points, buys enemies with them, and shares those between the players."""

import math
from collections import Counter, deque
from typing import TYPE_CHECKING

from sandbox.bots.authoring import Bot, Priority
from sandbox.config.names import TICK_S
from sandbox.config.tunables.tunable import Curve, read_curve
from sandbox.modes.waves.areas import Area
from sandbox.modes.waves.assault import Briefing
from sandbox.modes.waves.tunables import Directing, Enemy
from sandbox.world.points import bearing
from sandbox.world.things import Actor

if TYPE_CHECKING:
    from sandbox.modes.waves.mode import Waves

_REVIEW_TICKS = 6
_CORPSE_S = 10.0
_SAMPLE_TICKS, _SAMPLES = 30, 600


class Director:
    def __init__(self, mode: "Waves") -> None:
        self._mode, self._world, self._rng = mode, mode.world, mode.rng
        self.points = 0.0
        self.saving_for: str | None = None
        """Chosen before it can be afforded, so that cheap types cannot starve the costly ones."""
        self.enemies: list[Bot] = []
        """The living."""
        self.spawned_at = -math.inf
        self.history: dict[str, deque[tuple[float, float]]] = {
            name: deque(maxlen=_SAMPLES) for name in ("points", "enemies")
        }
        self._fallen: deque[tuple[float, Actor]] = deque()

    def now(self, curve: Curve) -> float:
        return read_curve(curve, self._world.time)

    def bounds(self) -> tuple[int, int]:
        rules = self._world.tuning[Directing]
        most = math.floor(self.now(rules.most))
        return min(math.floor(self.now(rules.least)), most), most

    def price(self, class_name: str) -> Enemy:
        return self._world.tuning.each(Enemy)[list(Enemy.entries).index(class_name)]

    def tick(self) -> None:
        world, rules = self._world, self._world.tuning[Directing]
        bank = max(rules.bank, self.price(self.saving_for).cost if self.saving_for else 0)
        self.points = min(self.points + self.now(rules.income) * TICK_S, bank)
        if world.tick % _REVIEW_TICKS == 0:
            self._bury()
            self._brief()
            if world.time + 1e-9 >= self.spawned_at + self.now(rules.interval_s):
                self._spawn()
        if world.tick % _SAMPLE_TICKS == 0:
            self.history["points"].append((world.time, self.points))
            self.history["enemies"].append((world.time, len(self.enemies)))

    def _bury(self) -> None:
        now = self._world.time
        self._fallen += [(now, bot.actor) for bot in self.enemies if not bot.body.alive]
        self.enemies = [bot for bot in self.enemies if bot.body.alive]
        while self._fallen and now >= self._fallen[0][0] + _CORPSE_S:
            self._mode.roster.discharge(self._fallen.popleft()[1])

    def _spawn(self) -> None:
        watchers, (least, most) = self._mode.watchers(), self.bounds()
        places = min(self._world.tuning[Directing].batch, most - len(self.enemies))
        areas = [area for area in self._mode.areas if places > 0 and not area.hindrance(self._world, watchers)]
        for _ in range(places):
            offered = [name for name in Enemy.entries if self.price(name).share and any(name in a.types for a in areas)]
            if not offered or not self._world.can_add_body:
                return
            if self.saving_for not in offered:
                self._save_for_one_of(offered)
            wanted = self.saving_for or offered[0]
            if self.points + 1e-9 >= self.price(wanted).cost:
                if not self._send(wanted, areas):
                    return
                self.points = max(self.points - self.price(wanted).cost, 0)
                self._save_for_one_of(offered)
            elif len(self.enemies) >= least or not self._send(min(offered, key=lambda n: self.price(n).cost), areas):
                return

    def _save_for_one_of(self, offered: list[str]) -> None:
        self.saving_for = self._rng.choices(offered, [self.price(name).share for name in offered])[0]

    def _send(self, class_name: str, areas: list[Area]) -> bool:
        """At the player with the fewest enemies, from an area near that player if there is one."""
        mode, loads = self._mode, self._loads()
        choices = [(player, area) for area in areas if class_name in area.types for player in self._prey(area.team)]
        self._rng.shuffle(choices)
        for player, area in sorted(choices, key=lambda pair: (loads[pair[0]], not pair[1].serves(pair[0]))):
            if room := area.hidden_room(self._world, mode.watchers(), self._rng):
                name = self._world.unique_name(f"[B]{class_name}")
                actor = mode.roster.enlist(name, area.team, class_name)
                mode.roster.spawn(actor, room, bearing(room, player.at), area.name)
                self.enemies.append(mode.bot_manager.bots[actor.handle])
                self._tell(self.enemies[-1], player)
                self.spawned_at = self._world.time
                return True
        return False

    def _prey(self, team: str) -> list[Actor]:
        return [player for player in self._mode.players if player.body.alive and player.team != team]

    def _loads(self) -> Counter[Actor | None]:
        return Counter(bot.blackboard(Briefing).player for bot in self.enemies)

    def _brief(self) -> None:
        """Bring each enemy up to date. One that is not yet fighting goes to another player if that evens things."""
        stale_at, loads = self._world.time - self._world.tuning[Directing].tell_s, self._loads()
        for bot in self.enemies:
            briefing = bot.blackboard(Briefing)
            mine = briefing.player if briefing.player and briefing.player.body.alive else None
            if mine and briefing.told_at > stale_at:
                continue
            prey = self._prey(bot.actor.team)
            neediest = min(prey, key=lambda player: (loads[player], bot.distance(player.at)), default=None)
            if mine is None or (bot.activity.priority < Priority.COMBAT and loads[mine] > loads[neediest] + 1):
                loads[briefing.player] -= 1
                loads[neediest] += 1
                mine = briefing.player = neediest
            if mine:
                self._tell(bot, mine)

    def _tell(self, bot: Bot, player: Actor) -> None:
        briefing, mover = bot.blackboard(Briefing), player.vehicle or player
        briefing.player, briefing.body, briefing.place = player, mover.handle, mover.at
        briefing.told_at = self._world.time
        contact = self._mode.bot_manager.senses.tell(bot.actor, None, mover.handle, mover.at)
        if contact and not contact.full:
            # The senses average repeated clues, but the director is never wrong.
            contact.x, contact.y = mover.at
