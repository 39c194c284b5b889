"""The `behaviours` argument that the API's functions share."""

from contextlib import AbstractContextManager

from sandbox.config.behaviours import using
from sandbox.plugins.loader import Folders, open_folder


def reading_with(behaviours: Folders | None) -> AbstractContextManager[None]:
    """Load the folder afresh, for the files that are read within the `with`."""
    return using(None if behaviours is None else open_folder(behaviours))
