"""A parent state for each role. Importing one adds it to `ROLES`."""

from sandbox.core.discovery import import_all

import_all(__name__)
