"""One fight's use of a user's behaviours: which bots get them, and which have been switched off for a mistake."""

import io
import pickle
from collections.abc import Iterable
from typing import Any, ClassVar

from sandbox.config.behaviours import BehaviourError, Behaviours, traced
from sandbox.core.declarations import is_shipped, is_users
from sandbox.world.things import Actor
from sandbox.world.world import World


class UserCode:
    """It is part of the fight's state, so rewinding to before a mistake brings the behaviour back."""

    # A saved moment gives every behaviour another chance, as it may have been mended since.
    saved_as: ClassVar[dict[str, object]] = {"faults": {}, "_unraised": None}

    def __init__(self, world: World, mode: str) -> None:
        self._world, self._mode = world, mode
        self.faults: dict[str, BehaviourError] = {}
        """By the name of the interrupt or the method that is switched off."""
        self.is_stale = False
        """Whether something has been switched off that bots may still be following."""
        self._unraised: BehaviourError | None = None

    @property
    def behaviours(self) -> Behaviours:
        return self._world.game.behaviours

    def interrupts(self, actor: Actor, usual: Iterable[Any]) -> Iterable[Any]:
        """Return a bot's interrupts, given those that its policy lists. The user's win a tie of priorities."""
        if not (behaviours := self.behaviours).sources:
            return usual
        listed = list(usual)
        names = {one.name for one in listed}
        own = [
            one
            for one in behaviours.interrupts
            if one.suits(actor) and one.mode in (None, self._mode) and one.replaces in (None, *names)
            if one.name not in self.faults
        ]
        gone = {one.replaces for one in own}
        gone.update(off.name for off in behaviours.switched_off if not off.classes or actor.class_name in off.classes)
        return [*own, *(one for one in listed if is_shipped(one.check) and one.name not in gone)]

    def owns(self, name: str) -> Any:
        """Return the user's interrupt of this name, if there is one."""
        return next((one for one in self.behaviours.interrupts if one.name == name), None)

    def switch_off(self, name: str, error: BaseException, suspect: Any) -> None:
        """`suspect` is the function or class to point at if the error passed through none of the user's lines."""
        found = traced(error)
        if found.file is None:
            found = self.behaviours.error_in(suspect, found.cause)
        cause = f"{found.cause.rstrip('.')}. {name} was switched off at {self._world.time:.2f} s"
        self.note(name, BehaviourError(cause, found.file, found.line))
        self.is_stale = True

    def note(self, name: str, fault: BehaviourError) -> None:
        if name not in self.faults:
            self.faults[name], self._unraised = fault, self._unraised or fault

    def raise_new_fault(self) -> None:
        """Call it between ticks, so that the fight can go on afterwards."""
        if fault := self._unraised:
            self._unraised, folder = None, self.behaviours.folder
            if not (folder and folder.forgiving):
                raise traced(fault)

    def uncopyable(self, holders: Iterable[object]) -> BehaviourError | None:
        """Return the error for the first attribute of a user's object that a snapshot could not hold."""
        for holder in holders:
            for name, value in getattr(holder, "__dict__", {}).items() if is_users(type(holder)) else ():
                try:
                    _TrialPickler(io.BytesIO()).dump(value)
                except Exception as error:
                    cause = (
                        f"{type(holder).__name__}.{name} is state that cannot be copied, as rewinding must ({error})"
                    )
                    return self.behaviours.error_in(type(holder), f"{cause}. Keep only plain data")
        return None


class _TrialPickler(pickle.Pickler):
    """Stops at Botfeel's own objects, which are known to copy."""

    def persistent_id(self, thing: object) -> int | None:
        return 0 if is_shipped(type(thing)) else None
