"""Turns the keyboard and mouse into the player's commands."""

import math
from typing import Any

import numpy as np

from sandbox.core.events.base import Event
from sandbox.match.inputs import Act, Control
from sandbox.view.keys import Action
from sandbox.view.layer import STEERING, Layer
from sandbox.view.session import Session
from sandbox.world.bodies import Use
from sandbox.world.reach import offer
from sandbox.world.things import Actor, Thing
from sandbox.world.vehicles import fits

_ONCE: dict[str, dict[str, Any]] = {
    "fire": {"fire": True},
    "use": {"use": int(Use.NEAREST)},
    "reload": {"reload": True},
    "grenade": {"throw": True},
    **{f"slot_{n}": {"switch": n} for n in (1, 2, 3, 4)},
}
_OFFER_EVERY_TICKS = 6


class Hands(Layer):
    order = STEERING + 10
    in_pictures = False
    actions = (
        Action("up", "W UP", "Up, or drive forward", "Soldier"),
        Action("left", "A LEFT", "Left", "Soldier"),
        Action("down", "S DOWN", "Down, or reverse", "Soldier"),
        Action("right", "D RIGHT", "Right", "Soldier"),
        Action("fire", "MOUSE_LEFT", "Fire", "Soldier"),
        Action("crouch", "LSHIFT C", "Crouch, or land (hold)", "Soldier"),
        Action("reload", "R", "Reload", "Soldier"),
        Action("grenade", "G", "Throw a grenade", "Soldier"),
        Action("use", "E", "Use, board, hack or mend", "Soldier"),
        Action("seat", "Q", "Change seat", "Soldier"),
        *(Action(f"slot_{n}", str(n), f"Weapon {n}" if n < 4 else "Tool", "Soldier") for n in (1, 2, 3, 4)),
    )
    _mode_actions: tuple[str, ...] = ()

    def reset(self) -> None:
        self.offer: tuple[Use, Thing] | None = None
        """What the use key would do."""
        self._once: dict[str, Any] = {}
        """Presses wait here for the next tick, so that a quick tap counts at any speed."""
        self._errand: dict[str, int] = {}
        self._sent: tuple[Control, int] | None = None
        self._errand_tick, self._offer_tick = 0, -_OFFER_EVERY_TICKS
        keys, session = self.screen.keys, self.screen.session
        for name in self._mode_actions:
            del keys.actions[name]
        extras = session.match.mode.actions if session.match else ()
        self._mode_actions = tuple(f"mode.{extra.name}" for extra in extras)
        keys.add(Action(f"mode.{extra.name}", extra.key, extra.help, "This mode") for extra in extras)
        if isinstance(session, Session):
            session.hands = self._control

    @property
    def actor(self) -> Actor | None:
        """The player's soldier, while it is alive and being played."""
        match = self.screen.session.match
        player = match and match.player
        return player if player and player.body.alive and not self.screen.spectating else None

    def order_once(self, **fields: Any) -> None:
        self._once |= fields

    def run_errand(self, use: Use, thing: Thing, choice: int = 0) -> None:
        """Hold a use for the player, until it is done or cannot go on."""
        self._errand = {"use": int(use), "use_on": thing.handle, "choice": choice}
        self._errand_tick = self.screen.session.frame.tick

    def act(self, action: str) -> None:
        screen, actor = self.screen, self.actor
        if action in self._mode_actions and isinstance(screen.session, Session):
            at = screen.camera.to_metres(*screen.pointer) if screen.pointer else screen.scene.focus
            screen.session.send(Act(action.removeprefix("mode."), float(at[0]), float(at[1])))
        elif actor and action in _ONCE and not (action == "fire" and screen.session.paused):
            self.order_once(**_ONCE[action])
        elif actor and action == "seat" and (vehicle := actor.vehicle):
            seats = ((actor.seat + step) % len(vehicle.crew) for step in range(1, len(vehicle.crew)))
            free = [seat for seat in seats if fits(vehicle, actor, seat)]
            role = vehicle.chassis.seats[actor.seat].role
            # One passenger's seat is as good as another.
            if free := [seat for seat in free if role != "passenger" or vehicle.chassis.seats[seat].role != role]:
                self.run_errand(Use.BOARD, vehicle, free[0])
            else:
                screen.say("No other seat is free")

    def update(self, seconds: float, events: list[Event]) -> None:
        match, actor = self.screen.session.match, self.actor
        if match is None or actor is None:
            self.offer = None
        elif match.tick >= self._offer_tick + _OFFER_EVERY_TICKS:
            self.offer, self._offer_tick = offer(match.world, actor), match.tick

    def _control(self) -> Control | None:
        match, keys, actor = self.screen.session.match, self.screen.keys, self.actor
        once, self._once = self._once, {}
        if match is None or match.player is None:
            return None
        fields: dict[str, Any] = {"aim": match.player.command.aim}
        if actor:
            if match.tick >= self._errand_tick + 2 and actor.handle not in match.world.jobs:
                self._errand = {}
            if "reload" in once and not actor.body.reloading and match.time < actor.body.ready_at:
                # Between two shots the gun takes no order, so the press is kept until it does.
                self.order_once(reload=once.pop("reload"))
            move_x, move_y = map(float, keys.direction())
            fields |= {"move_x": move_x, "move_y": move_y, "fire": keys.held("fire"), "crouch": keys.held("crouch")}
            fields |= {"use": int(Use.NEAREST) * keys.held("use")} | self._aim(actor) | once | self._errand
        # A respawn clears the command, so each life is told afresh.
        last, self._sent = self._sent, (Control(**fields), match.player.body.life)
        return self._sent[0] if once or self._sent != last else None

    def _aim(self, actor: Actor) -> dict[str, float]:
        screen, scene = self.screen, self.screen.scene
        if not screen.aiming or not screen.pointer:
            return {"aim_range": actor.command.aim_range or 20.0}
        # From where the soldier is drawn: that is what the eye lines the shot up with.
        at = screen.camera.to_metres(*screen.pointer)
        dx, dy = np.subtract(at, scene.points[actor.handle]).tolist()
        flying = scene.shown & scene.bodies["vehicle"] & (scene.bodies["z"] > 0) & scene.bodies["alive"]
        reach = max(5, 30 * screen.scale / screen.camera.per_metre)
        under = [h for h in np.flatnonzero(flying).tolist() if math.dist(scene.points[h], at) < reach]
        height = next((float(scene.bodies["z"][h]) for h in under if h != actor.body.riding), 0.0)
        return {"aim": math.atan2(dy, dx), "aim_range": math.hypot(dx, dy), "aim_height": height}
