"""What a user sets once for every fight, kept in their configuration folder."""

import os
import shutil
from pathlib import Path
from typing import Any

import yaml
from platformdirs import user_config_path
from pydantic import BaseModel, ConfigDict, Field

from sandbox.config.disk import explained, write_atomically
from sandbox.config.errors import InputError
from sandbox.config.validation import validate
from sandbox.config.yaml.reader import read_yaml


class Preferences(BaseModel):
    """A new setting is a field with a default. Those of a later release are kept as they are."""

    model_config = ConfigDict(extra="allow", frozen=True, allow_inf_nan=False)

    keys: dict[str, list[str]] = {}
    """By action, for those that were rebound."""
    hints_done: list[str] = []
    volume: int = Field(default=80, ge=0, le=100)
    muted: bool = False


def settings_path() -> Path:
    return Path(os.environ.get("BOTFEEL_SETTINGS") or user_config_path("botfeel") / "settings.yaml")


class Settings:
    """The user's preferences, saved whenever they change."""

    def __init__(self, path: Path | None) -> None:
        """With no path they are the defaults, and no file is touched."""
        self.path, self.now = path, Preferences()
        self.trouble: str | None = None
        """Why the file could not be read or written, until the window has said so."""
        self._unread = False
        try:
            self.now = self._read()
        except InputError as error:
            self.trouble, self._unread = f"{error}. The default settings are in use.", True

    def change(self, **fields: Any) -> None:
        """Takes effect even if it cannot be saved."""
        self.now = self.now.model_copy(update=fields)
        if self.path is None:
            return
        try:
            with explained(self.path, "saved"):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                if self._unread and self.path.is_file():
                    shutil.copyfile(self.path, self.path.with_name(f"{self.path.name}.bak"))
            document = {"format": 1, **self.now.model_dump(mode="json")}
            write_atomically(self.path, yaml.safe_dump(document, sort_keys=False, default_flow_style=None).encode())
            self._unread = False
        except InputError as error:
            self.trouble = f"{error}. The change lasts until you quit."

    def _read(self) -> Preferences:
        if self.path is None or not os.path.exists(self.path):  # noqa: PTH110
            return Preferences()
        return validate(Preferences, read_yaml(self.path), self.path)
