import os
import uuid

import pytest


def pytest_sessionstart(session):
    """Otherwise each of xdist's workers would compile every kernel for itself."""
    if getattr(session.config.option, "numprocesses", None):
        from sandbox.view.app import loading, window  # noqa: F401

        loading.compile_ahead()


@pytest.fixture(autouse=True, scope="session")
def recordings_apart(tmp_path_factory):
    """A window records every fight and prunes old ones: never among the developer's own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BOTFEEL_REPLAYS", str(tmp_path_factory.mktemp("replays")))
        yield


@pytest.fixture(autouse=True)
def settings_apart(recordings_apart, monkeypatch):
    """Each test starts as a new user, and leaves the developer's own settings alone."""
    monkeypatch.setenv("BOTFEEL_SETTINGS", f"{os.environ['BOTFEEL_REPLAYS']}-settings/{uuid.uuid4().hex}.yaml")
    monkeypatch.setenv("BOTFEEL_RECOVERY", f"{os.environ['BOTFEEL_REPLAYS']}-recovery/{uuid.uuid4().hex}")


@pytest.fixture(autouse=True)
def no_loudspeakers(monkeypatch):
    """SDL has no driver of this name, so windows run silently."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
