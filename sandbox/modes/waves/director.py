"""Earns points, buys enemies with them, and shares those between the players."""

import math
from collections import Counter, deque
from random import Random

from sandbox.bots.authoring import Bot, Priority
from sandbox.bots.manager import BotManager
from sandbox.config.names import TICK_S
from sandbox.config.tunables.tunable import Curve, read_curve
from sandbox.modes.roster import Roster
from sandbox.modes.waves.areas import SpawnArea
from sandbox.modes.waves.assault import Briefing
from sandbox.modes.waves.tunables import Directing, EnemyType
from sandbox.world.points import bearing
from sandbox.world.things import Actor

_REVIEW_TICKS = 6
_CORPSE_S = 10.0
_SAMPLE_TICKS, _SAMPLES = 30, 600


class Director:
    """Decides when enemies spawn, of which class, and which player each one attacks."""

    def __init__(self, bot_manager: BotManager, roster: Roster, areas: list[SpawnArea], rng: Random) -> None:
        self._bot_manager, self._world, self._roster, self._rng = bot_manager, bot_manager.world, roster, rng
        self.areas = areas
        self.players: list[Actor] = []
        """The humans and their bot companions."""
        self.points = 0.0
        self.saving_for: str | None = None
        """Chosen before it can be afforded, so that cheap types cannot starve the costly ones."""
        self.enemies: list[Bot] = []
        """The living."""
        self.spawned_at = -math.inf
        self.history = {name: deque[tuple[float, float]](maxlen=_SAMPLES) for name in ("points", "enemies")}
        self._dead: deque[tuple[float, Actor]] = deque()

    def observers(self) -> list[Actor]:
        """The players whose sight counts. The window still shows what a dead player would see."""
        return [p for p in self.players if p.body.alive or (p.control == "player" and p.died_at is not None)]

    def value_now(self, curve: Curve) -> float:
        return read_curve(curve, self._world.time)

    def bounds(self) -> tuple[int, int]:
        """The fewest and the most enemies that should be alive now."""
        rules = self._world.tuning[Directing]
        most = math.floor(self.value_now(rules.most))
        return min(math.floor(self.value_now(rules.least)), most), most

    def enemy_types(self) -> dict[str, EnemyType]:
        """By class name."""
        return dict(zip(self._world.game.classes, self._world.tuning.each(EnemyType), strict=True))

    def tick(self) -> None:
        world, rules = self._world, self._world.tuning[Directing]
        bank = max(rules.bank, self.enemy_types()[self.saving_for].cost if self.saving_for else 0)
        self.points = min(self.points + self.value_now(rules.income) * TICK_S, bank)
        if world.tick % _REVIEW_TICKS == 0:
            self._remove_dead()
            self._brief()
            if world.time + 1e-9 >= self.spawned_at + self.value_now(rules.interval_s):
                self._spawn()
        if world.tick % _SAMPLE_TICKS == 0:
            self.history["points"].append((world.time, self.points))
            self.history["enemies"].append((world.time, len(self.enemies)))

    def _remove_dead(self) -> None:
        now = self._world.time
        self._dead += [(now, bot.actor) for bot in self.enemies if not bot.body.alive]
        self.enemies = [bot for bot in self.enemies if bot.body.alive]
        while self._dead and now >= self._dead[0][0] + _CORPSE_S:
            self._roster.discharge(self._dead.popleft()[1])

    def _spawn(self) -> None:
        observers, (least, most) = self.observers(), self.bounds()
        places = min(self._world.tuning[Directing].batch, most - len(self.enemies))
        areas = [area for area in self.areas if places > 0 and not area.why_unusable(self._world, observers)]
        types = self.enemy_types()
        offered = [
            name for name in types if types[name].share and any(name in area.types(self._world.game) for area in areas)
        ]
        shares = [types[name].share for name in offered]
        for _ in range(places):
            if not offered or not self._world.admits_body():
                return
            if self.saving_for is None or self.saving_for not in offered:
                self.saving_for = self._rng.choices(offered, shares)[0]
            if self.points + 1e-9 >= (cost := types[self.saving_for].cost):
                if not self._send(self.saving_for, areas):
                    return
                self.points, self.saving_for = max(self.points - cost, 0), self._rng.choices(offered, shares)[0]
            elif len(self.enemies) >= least or not self._send(min(offered, key=lambda name: types[name].cost), areas):
                return

    def _send(self, class_name: str, areas: list[SpawnArea]) -> bool:
        """At the player with the fewest enemies, a human first, from an area near that player if there is one."""
        loads = self._enemies_per_player()
        usable = (area for area in areas if class_name in area.types(self._world.game))
        choices = [(player, area) for area in usable for player in self._targets_for(area.team)]
        self._rng.shuffle(choices)
        choices.sort(key=lambda pair: (loads[pair[0]], pair[0].control == "bot", not pair[1].serves(pair[0])))
        for player, area in choices:
            if spot := area.hidden_spot(self._world, self.observers(), self._rng):
                name = self._world.unique_name(f"[B]{class_name}")
                actor = self._roster.enlist(name, area.team, class_name)
                self._roster.spawn(actor, spot, bearing(spot, player.at), area.name)
                self.enemies.append(self._bot_manager.bots[actor.handle])
                self._tell(self.enemies[-1], player)
                self.spawned_at = self._world.time
                return True
        return False

    def _targets_for(self, team: str) -> list[Actor]:
        return [player for player in self.players if player.body.alive and team not in player.allies]

    def _enemies_per_player(self) -> Counter[Actor | None]:
        return Counter(bot.blackboard(Briefing).player for bot in self.enemies)

    def _brief(self) -> None:
        """Bring each enemy up to date. One that is not yet fighting goes to another player if that evens things."""
        stale_at, loads = self._world.time - self._world.tuning[Directing].tell_s, self._enemies_per_player()
        for bot in self.enemies:
            briefing = bot.blackboard(Briefing)
            mine = briefing.player if briefing.player and briefing.player.body.alive else None
            if mine and briefing.told_at > stale_at:
                continue
            targets = self._targets_for(bot.actor.team)
            least_attacked = min(targets, key=lambda player: (loads[player], bot.distance(player.at)), default=None)
            if mine is None or (bot.activity.priority < Priority.COMBAT and loads[mine] > loads[least_attacked] + 1):
                loads[briefing.player] -= 1
                loads[least_attacked] += 1
                mine = briefing.player = least_attacked
            if mine:
                self._tell(bot, mine)

    def _tell(self, bot: Bot, player: Actor) -> None:
        briefing, mover = bot.blackboard(Briefing), player.vehicle or player
        briefing.player, briefing.handle, briefing.place = player, mover.handle, mover.at
        briefing.told_at = self._world.time
        contact = self._bot_manager.senses.tell(bot.actor, None, mover.handle, mover.at)
        if contact and not contact.full:
            # The senses average repeated clues, but the director is never wrong.
            contact.x, contact.y = mover.at
