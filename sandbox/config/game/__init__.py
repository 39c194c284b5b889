"""The tunables that every mode shares, a topic to a file."""

from sandbox.core.discovery import import_all

import_all(__name__)
