"""A user's behaviours as the rest of Botfeel holds them, once `sandbox.plugins` has loaded them."""

import hashlib
import inspect
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from types import FrameType, ModuleType
from typing import Any

from sandbox.config.errors import InputError
from sandbox.config.messages import shown
from sandbox.core.declarations import USERS_MODULE, Declarations

Sources = tuple[tuple[str, bytes], ...]
"""The path and the text of each of a user's files."""

HOW_TO_PASS = "pass its folder with --behaviours DIR, or with behaviours=DIR in Python"


class BehaviourError(InputError):
    """A mistake in a user's code."""


class Hang(BaseException):
    """Raised inside a user's code that does not return. It is no `Exception`, so that the code does not catch it."""


MISTAKES = (Exception, SystemExit, Hang)
"""What a call of a user's code is guarded against."""


def digest_of(sources: Sources) -> str:
    """Return a hash of the files' names and texts, wherever they are and whatever ends their lines; empty for none."""
    named = [(PureWindowsPath(path).name, text.replace(b"\r\n", b"\n")) for path, text in sources]
    return hashlib.sha256(repr(named).encode()).hexdigest()[:12] if sources else ""


@dataclass(eq=False)
class Behaviours(Declarations):
    """One version of a user's folder. A fight reaches it as `game.behaviours`, and it never changes once loaded."""

    folder: "BehaviourFolder | None" = None
    sources: Sources = ()
    digest: str = ""
    modules: dict[str, ModuleType] = field(default_factory=dict)
    """By the name of the file, without `.py`."""
    imports: dict[str, set[str]] = field(default_factory=dict)
    """For each file, the others of the folder that it imports."""
    hazards: list[BehaviourError] = field(default_factory=list)
    """What reading the code shows to be unsafe, though it runs."""
    games: dict[Path, Any] = field(default_factory=dict)
    """The shipped games with these behaviours."""

    @property
    def names(self) -> list[str]:
        """What a data file lists under `behaviours` to say that it needs these."""
        return [name for name in self.modules if not name.startswith("_")]

    @property
    def keys(self) -> list[str]:
        return [f"{key}.{name}" for key, section in self.sections.items() for name in section.fields]

    @property
    def newest(self) -> "Behaviours":
        return self.folder.newest if self.folder else self

    def version(self, digest: str) -> "Behaviours":
        """Return the version of the same folder that has this digest, or else the newest."""
        return self.folder.versions.get(digest, self.newest) if self.folder else self

    def provides(self, name: str) -> bool:
        """Whether a file, a folder, an interrupt, a state, a mode or a section of tunables has this name."""
        files = [Path(path).absolute() for path, _ in self.sources]
        known = {*self.modules, *self.modes, *self.sections, *(file.parent.name for file in files)}
        known.update(each.name for one in self.interrupts for each in (one, *one.to))
        return Path(name).name.removesuffix(".py") in known

    def error_in(self, declared: Any, cause: str) -> BehaviourError:
        """Return an error at the line where a function or a class of these files begins."""
        if code := getattr(inspect.unwrap(declared), "__code__", None):
            return BehaviourError(cause, code.co_filename, code.co_firstlineno)
        for path, text in self.sources:
            if self.modules[PureWindowsPath(path).stem].__name__ == declared.__module__:
                found = re.search(rb"(?m)^[ \t]*class %s\b" % declared.__name__.encode(), text)
                return BehaviourError(cause, path, text.count(b"\n", 0, found.start()) + 1 if found else None)
        return BehaviourError(cause)


class BehaviourFolder:
    """The folders that a user named, with every version of them that has loaded. Rewinding needs the old ones."""

    def __init__(self, paths: tuple[Path, ...]) -> None:
        self.paths, self.newest = paths, Behaviours(folder=self)
        self.versions = {"": self.newest}
        """By digest. The first has no code."""
        self.forgiving = False
        """Whether a mistake only switches its behaviour off, as in the window, and is not raised as well."""


NO_BEHAVIOURS = Behaviours()
_FOLDER: ContextVar[BehaviourFolder | None] = ContextVar("folder", default=None)


@contextmanager
def using(folder: BehaviourFolder | None) -> Iterator[None]:
    """Give this folder's behaviours to every game that is read meanwhile."""
    token = _FOLDER.set(folder)
    try:
        yield
    finally:
        _FOLDER.reset(token)


def behaviours_in_use() -> Behaviours:
    return folder.newest if (folder := _FOLDER.get()) else NO_BEHAVIOURS


def require_behaviours(needed: object, file: Path | str | None, line: int | None) -> None:
    """Raise `InputError` unless the user has passed the behaviours that a data file names. This never loads any."""
    names = needed if isinstance(needed, list) else [needed] * (needed is not None)
    if not all(isinstance(name, str) for name in names):
        raise InputError(f"behaviours: wants a list of names, such as [homesick], not {shown(needed)}", file, line)
    for name in map(str, names):
        if not behaviours_in_use().provides(name):
            raise InputError(f"needs the behaviour {shown(name)}: {HOW_TO_PASS}", file, line)


def or_from_behaviours(hint: str) -> str:
    """Add to the advice on an unknown name that it may be a user's, if the user has passed no folder."""
    if _FOLDER.get():
        return hint
    return f"{hint}{'' if hint.endswith('?') else '.'} If a behaviour of yours declares it, {HOW_TO_PASS}"


def _is_users(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith(USERS_MODULE)


def traced(error: BaseException) -> BehaviourError:
    """Return an exception in words, at the last line of a user's file that it passed through, if any."""
    if isinstance(error, BehaviourError):
        return BehaviourError(error.cause, error.file, error.line)
    if isinstance(error, Hang):
        cause = "hangs: it did not return. Never wait in a loop; return None, and `think` is called again"
    else:
        cause = error.cause if isinstance(error, InputError) else f"{type(error).__name__}: {error}".rstrip(": ")
    places = [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if _is_users(frame)]
    file, line = (places[-1][0].f_code.co_filename, places[-1][1]) if places else (None, None)
    return BehaviourError(cause[:500], file, line)
