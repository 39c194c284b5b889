"""Shot with a tool in hand: run first, and sort out the weapon on the way."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.machine import interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, give_up
from sandbox.bots.locomotion.path_follower import GOING
from sandbox.bots.scheduling.cues import AT_WORK
from sandbox.bots.threats import away_from, threat_place
from sandbox.config.game.morale import Panicking
from sandbox.config.spec import Point
from sandbox.nav.places import cover_from
from sandbox.world.bodies import TOOL, Use
from sandbox.world.things import Vehicle

PANIC = 70
_BEHIND_M = 1.3


@interrupt(PANIC, every=60, alarm=True, cue=AT_WORK)
def panic(bot: Bot) -> Transition | None:
    if bot.body.hurt_at != bot.now:
        return None
    job = bot.world.jobs.get(bot.actor.handle)
    if job is None or job.use not in (Use.HACK, Use.MEND):
        return None
    doing = "hacking" if job.use == Use.HACK else "mending"
    shield = job.on if isinstance(job.on, Vehicle) else None
    return Transition(Panic(threat_place(bot), shield), f"shot while {doing} {job.on.name}")


class Panic(Parent):
    """Letting go of the tool is what starts the weapon swap."""

    name = "panic"

    def __init__(self, threat: Point, shield: Vehicle | None) -> None:
        self._threat, self._shield = threat, shield

    def leave(self, bot: Bot) -> None:
        bot.cool_down("tool", bot.tuning[Panicking].wary_s)

    def pick(self, bot: Bot) -> Transition:
        reach = bot.tuning[Panicking].cover_m
        if self._shield:
            body = self._shield.body
            cover = away_from(self._shield.at, self._threat, math.hypot(body.half_length, body.half_width) + _BEHIND_M)
            return Transition(Bolt(cover, self._threat), f"runs behind {self._shield.name}")
        if found := cover_from(bot.nav, bot.at, self._threat, reach):
            return Transition(Bolt(found, self._threat), "runs for cover", "panic.cover_m")
        anywhere = bot.nav.nearest_open(away_from(bot.at, self._threat, reach / 2, bot.rng.choice((-1.0, 1.0))))
        return Transition(Bolt(anywhere, self._threat), "has no cover, so just runs", "panic.cover_m")


class Bolt(State):
    """Runs with its back turned."""

    name = "run"

    def __init__(self, cover: Point, threat: Point) -> None:
        self._cover, self._threat = cover, threat

    def think(self, bot: Bot) -> Transition | None:
        if bot.travel.go(self._cover, within=0.6) is not GOING:
            return Transition(Fumble(self._threat), "is as safe as it will get")
        if bot.in_state_s >= bot.tuning[Panicking].run_s:
            return Transition(Fumble(self._threat), "has run far enough", "panic.run_s")
        return None


class Fumble(State):
    """Turns to the threat, and waits for its weapon."""

    name = "draw"

    def __init__(self, threat: Point) -> None:
        self._threat = threat

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self._threat)
        body = bot.body
        if body.slot != TOOL and (bot.now >= body.ready_at or body.reloading):
            return give_up("has its weapon out", "loadout.draw_time")
        return give_up("has no weapon") if bot.in_state_s > 10 else None
