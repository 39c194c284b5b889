"""One game's rules each. A mode is a file or folder here; nothing else asks which mode is running."""

from sandbox.config.scenario.scenario_spec import MODES
from sandbox.core.discovery import import_all

__all__ = ["MODES"]

import_all(__name__)
