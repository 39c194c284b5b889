"""Turns the keyboard and mouse into the player's commands."""

import math
from typing import Any

import numpy as np

from sandbox.match.inputs import Act, Control
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState, Phase
from sandbox.view.ui.keys import KeyAction, KeyBindings
from sandbox.world.bodies import Use
from sandbox.world.reach import nearest_use
from sandbox.world.things import Actor, Thing
from sandbox.world.vehicles import can_take_seat

_ONCE: dict[str, dict[str, Any]] = {
    "fire": {"fire": True},
    "use": {"use": int(Use.NEAREST)},
    "reload": {"reload": True},
    "grenade": {"throw": True},
    **{f"slot_{n}": {"switch": n} for n in (1, 2, 3, 4)},
}
_OFFER_EVERY_TICKS = 6


class PlayerController(Component):
    """Gives the session the player's command before each tick."""

    actions = (
        KeyAction("up", "W UP", "Up, or drive forward", "Soldier"),
        KeyAction("left", "A LEFT", "Left", "Soldier"),
        KeyAction("down", "S DOWN", "Down, or reverse", "Soldier"),
        KeyAction("right", "D RIGHT", "Right", "Soldier"),
        KeyAction("fire", "MOUSE_LEFT", "Fire", "Soldier"),
        KeyAction("crouch", "LSHIFT C", "Crouch, or land (hold)", "Soldier"),
        KeyAction("reload", "R", "Reload", "Soldier"),
        KeyAction("grenade", "G", "Throw a grenade", "Soldier"),
        KeyAction("use", "E", "Use, board, hack or mend", "Soldier"),
        KeyAction("seat", "Q", "Change seat", "Soldier"),
        *(KeyAction(f"slot_{n}", str(n), f"Weapon {n}" if n < 4 else "Tool", "Soldier") for n in (1, 2, 3, 4)),
    )

    def __init__(self, state: AppState, keys: KeyBindings) -> None:
        self._state, self._keys = state, keys
        self._mode_actions: tuple[str, ...] = ()

    def reset(self, scene: Scene) -> None:
        self.offer: tuple[Use, Thing] | None = None
        """What the use key would do."""
        self._once: dict[str, Any] = {}
        """Presses wait here for the next tick, so that a quick tap counts at any speed."""
        self._held_use: dict[str, int] = {}
        self._sent: tuple[Control, int] | None = None
        self._held_use_tick, self._offer_tick = 0, -_OFFER_EVERY_TICKS
        keys, self._scene = self._keys, scene
        for name in self._mode_actions:
            del keys.actions[name]
        self._in_trial = self._state.phase is Phase.TRIAL
        offered = scene.match.mode.actions if scene.match else ()
        extras = [extra for extra in offered if not (extra.for_designer and self._in_trial)]
        self._mode_actions = tuple(f"mode.{extra.name}" for extra in extras)
        keys.add(KeyAction(f"mode.{extra.name}", extra.key, extra.help, "This mode") for extra in extras)
        if session := self._state.session:
            session.player_control = self._control

    @property
    def actor(self) -> Actor | None:
        """The player's soldier, while it is alive and being played."""
        match = self._state.shown.match
        player = match and match.player
        return player if player and player.body.alive and not self._state.viewing.spectating else None

    def send_once(self, **fields: Any) -> None:
        self._once |= fields

    def hold_use(self, use: Use, thing: Thing, choice: int = 0) -> None:
        """Hold a use for the player, until it is done or cannot go on."""
        self._held_use = {"use": int(use), "use_on": thing.handle, "choice": choice}
        self._held_use_tick = self._state.shown.frame.tick

    def act(self, action: str, scene: Scene) -> None:
        actor = self.actor
        if action in self._mode_actions and (session := self._state.session):
            at = scene.camera.to_metres(*scene.display.pointer) if scene.display.pointer else scene.focus
            session.send(Act(action.removeprefix("mode."), float(at[0]), float(at[1])))
        elif actor and action in _ONCE and not (action == "fire" and self._state.shown.paused):
            self.send_once(**_ONCE[action])
        elif actor and action == "seat" and (vehicle := actor.vehicle):
            seats = ((actor.seat + step) % len(vehicle.crew) for step in range(1, len(vehicle.crew)))
            free = [seat for seat in seats if can_take_seat(vehicle, actor, seat)]
            role = vehicle.chassis.seats[actor.seat].role
            # One passenger's seat is as good as another.
            if free := [seat for seat in free if role != "passenger" or vehicle.chassis.seats[seat].role != role]:
                self.hold_use(Use.BOARD, vehicle, free[0])
            else:
                scene.display.say("No other seat is free")

    def update(self, scene: Scene) -> None:
        if self._in_trial != (self._state.phase is Phase.TRIAL):
            self.reset(scene)
        match, actor, self._scene = scene.match, self.actor, scene
        if match is None or actor is None:
            self.offer = None
        elif match.tick >= self._offer_tick + _OFFER_EVERY_TICKS:
            self.offer, self._offer_tick = nearest_use(match.world, actor), match.tick

    def _control(self) -> Control | None:
        match, keys, actor = self._state.shown.match, self._keys, self.actor
        once, self._once = self._once, {}
        if match is None or match.player is None:
            return None
        fields: dict[str, Any] = {"aim": match.player.command.aim}
        if actor:
            if match.tick >= self._held_use_tick + 2 and actor.handle not in match.world.jobs:
                self._held_use = {}
            if "reload" in once and not actor.body.reloading and match.world.time < actor.body.ready_at:
                # Between two shots the gun takes no order, so the press is kept until it does.
                self.send_once(reload=once.pop("reload"))
            move_x, move_y = map(float, keys.direction())
            fields |= {"move_x": move_x, "move_y": move_y, "fire": keys.held("fire"), "crouch": keys.held("crouch")}
            fields |= (
                {"use": int(Use.NEAREST) * keys.held("use")} | self._aim(self._scene, actor) | once | self._held_use
            )
        # A respawn clears the command, so each life is told afresh.
        last, self._sent = self._sent, (Control(**fields), match.player.body.life)
        return self._sent[0] if once or self._sent != last else None

    def _aim(self, scene: Scene, actor: Actor) -> dict[str, float]:
        if not scene.display.aiming or not scene.display.pointer:
            return {"aim_range": actor.command.aim_range or 20.0}
        # From where the soldier is drawn: that is what the eye lines the shot up with.
        at = scene.camera.to_metres(*scene.display.pointer)
        dx, dy = np.subtract(at, scene.points[actor.handle]).tolist()
        flying = scene.shown & scene.bodies["vehicle"] & (scene.bodies["z"] > 0) & scene.bodies["alive"]
        reach = max(5, 30 * scene.scale / scene.camera.per_metre)
        under = [h for h in np.flatnonzero(flying).tolist() if math.dist(scene.points[h], at) < reach]
        height = next((float(scene.bodies["z"][h]) for h in under if h != actor.body.riding), 0.0)
        return {"aim": math.atan2(dy, dx), "aim_range": math.hypot(dx, dy), "aim_height": height}
