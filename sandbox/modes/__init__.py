"""One game's rules each. A mode is a file or folder here; nothing else asks which mode is running."""

from sandbox.core.discovery import import_all
from sandbox.modes.mode import MODES

__all__ = ["MODES"]

import_all(__name__)
