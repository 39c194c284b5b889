"""The typed record of a fight. Feed, sound, statistics, expectations and replay all read it."""

from sandbox.core.discovery import import_all

import_all(__name__)
