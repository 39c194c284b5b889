"""Shot with a tool in hand: run first, and sort out the weapon on the way."""

import math

from sandbox.bots.authoring import GOING, Bot, Cue, Parent, Priority, State, Transition, give_up, interrupt
from sandbox.bots.errands import Cooldown
from sandbox.config.game.morale import Panicking
from sandbox.config.spec import Point
from sandbox.world.bodies import TOOL, Use
from sandbox.world.points import away_from
from sandbox.world.things import Vehicle

_BEHIND_M = 1.3


class Panic(Parent):
    """Drops its work, which starts the weapon swap, and stays off such work for `panic.wary_s`."""

    name = "panic"
    children = {"PanicRun": "it runs behind the vehicle, or for cover within `panic.cover_m`"}

    def __init__(self, threat: Point, shield: Vehicle | None) -> None:
        self._threat, self._shield = threat, shield

    def leave(self, bot: Bot) -> None:
        bot.senses.forget_unanswered_fire()
        bot.cool_down(Cooldown.TOOLS, bot.tuning[Panicking].wary_s)

    def pick(self, bot: Bot) -> Transition:
        reach = bot.tuning[Panicking].cover_m
        if self._shield:
            body = self._shield.body
            cover = away_from(self._shield.at, self._threat, math.hypot(body.half_length, body.half_width) + _BEHIND_M)
            return Transition(PanicRun(cover, self._threat), f"runs behind {self._shield.name}")
        if found := bot.map.cover_from(self._threat, reach):
            return Transition(PanicRun(found, self._threat), "runs for cover", "panic.cover_m")
        anywhere = bot.map.nearest_open(away_from(bot.at, self._threat, reach / 2, bot.rng.choice((-1.0, 1.0))))
        return Transition(PanicRun(anywhere, self._threat), "has no cover, so just runs", "panic.cover_m")


class PanicRun(State):
    """Runs with its back turned."""

    name = "run"
    transitions = {"DrawWeapon": "it is there, or has run for `panic.run_s`"}

    def __init__(self, cover: Point, threat: Point) -> None:
        self._cover, self._threat = cover, threat

    def think(self, bot: Bot) -> Transition | None:
        if bot.move_to(self._cover, within=0.6, cautious=True) is not GOING:
            return Transition(DrawWeapon(self._threat), "is as safe as it will get")
        if bot.waited(bot.tuning[Panicking].run_s):
            return Transition(DrawWeapon(self._threat), "has run far enough", "panic.run_s")
        return None


class DrawWeapon(State):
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


@interrupt(Priority.PANIC, to=Panic, wakes_on=Cue.AT_WORK)
def panic(bot: Bot) -> Transition | None:
    """It is shot while hacking or mending."""
    if bot.body.hurt_at <= bot.now - bot.activity.elapsed_s:
        return None
    job = bot.tools.job
    if job is None or job.use not in (Use.HACK, Use.MEND):
        return None
    doing = "hacking" if job.use == Use.HACK else "mending"
    shield = job.on if isinstance(job.on, Vehicle) else None
    return Transition(Panic(bot.senses.threat_position(), shield), f"shot while {doing} {job.on.name}")
