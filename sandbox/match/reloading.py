"""Moves a running fight to another version of the user's behaviours."""

from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any

from sandbox.config.behaviours import Behaviours
from sandbox.core.declarations import is_users
from sandbox.modes.mode import Mode

_WHY = "its behaviour was edited"


def reload_behaviours(mode: Mode, new: Behaviours) -> None:
    """Bots in the states of an edited file choose afresh. The mode, and all from other files, keep their data."""
    world, manager = mode.world, mode.bot_manager
    old = world.game.behaviours
    if new is old:
        return
    carrier = _Carrier(old, new)
    for machine in manager.machines.values():
        followed = manager.user_code.owns(machine.following)
        if machine.states and followed and any(map(carrier.is_edited, (followed.check, *map(type, machine.states)))):
            machine.abort(_WHY)
    world.game = world.game.with_behaviours(new)
    world.tuning.adopt(world.game)
    manager.user_code.faults.clear()

    mode_was_edited = carrier.is_edited(type(mode))
    carrier.carry(mode)
    mode.roster.ask(mode.policy, mode.spawn_place)
    tables: list[dict[Any, Any]] = [*manager.boards(), *(bot.cooldowns for bot in manager.bots.values())]
    for board in tables:
        kept = {key: entry for key, entry in board.items() if not carrier.is_edited(key)}
        board.clear()
        board.update(carrier.carry(kept))
    for handle, bot in manager.bots.items():
        carrier.carry(manager.machines[handle].states)
        spec = mode.roster.members[bot.actor.name].spec
        manager.set_policy(bot, mode.policy(bot.actor, spec) if mode_was_edited else carrier.carry(bot.policy))
    manager.relist_interrupts(_WHY)


def _edited_files(old: Behaviours, new: Behaviours) -> set[str]:
    """Those whose text differs, and those that import one."""
    texts = {Path(path).stem: text for path, text in new.sources}
    edited = {Path(path).stem for path, text in old.sources if texts.get(Path(path).stem) != text}
    while more := {name for name, imported in old.imports.items() if imported & edited} - edited:
        edited |= more
    return edited


class _Carrier:
    """Turns objects of the old version's classes into objects of the new classes that have the same names."""

    def __init__(self, old: Behaviours, new: Behaviours) -> None:
        self._edited = {old.modules[name].__name__ for name in _edited_files(old, new) if name in old.modules}
        self._modules = {module.__name__: new.modules.get(name) for name, module in old.modules.items()}
        self._modes = {mode: new.modes[name] for name, mode in old.modes.items() if name in new.modes}
        self._seen: dict[int, Any] = {}

    def is_edited(self, declared: Any) -> bool:
        return getattr(declared, "__module__", None) in self._edited

    def carry(self, value: Any) -> Any:
        """Return the value for the new version. Whatever can be changed in place is."""
        if isinstance(value, type):
            return self._successor(value)
        if isinstance(value, Enum):
            return getattr(self._successor(type(value)), value.name, value)
        if isinstance(value, tuple):
            items, kind = [*map(self.carry, value)], self._successor(type(value))
            fields = getattr(kind, "_fields", None)
            return kind(*items) if fields and len(fields) == len(items) else tuple(items) if kind is tuple else value
        if id(value) not in self._seen:
            self._seen[id(value)] = value
            self._update(value)
        return value

    def _update(self, value: Any) -> None:
        if isinstance(value, list):
            value[:] = map(self.carry, value)
        elif isinstance(value, dict):
            pairs = [(self.carry(key), self.carry(item)) for key, item in value.items()]
            value.clear()
            for key, item in pairs:
                value[key] = item
        if is_users(type(value)):
            # Python refuses if the layout has changed. The object then keeps its old code.
            with suppress(TypeError):
                object.__setattr__(value, "__class__", self._successor(type(value)))
            self.carry(getattr(value, "__dict__", None))

    def _successor(self, kind: type) -> type:
        found = self._modes.get(kind) or getattr(self._modules.get(kind.__module__), kind.__qualname__, None)
        return found if isinstance(found, type) else kind
