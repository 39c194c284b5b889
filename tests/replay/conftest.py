import pytest

from tests.cli.conftest import botfeel  # noqa: F401
from tests.replay.fights import record
from tests.view.conftest import play  # noqa: F401


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BOTFEEL_REPLAYS", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def sound():
    """The bytes of three seconds in the yard."""
    storage = record(3).recording.storage
    return storage.read(0, len(storage))


@pytest.fixture
def file_of(tmp_path):
    def write(content):
        (tmp_path / "fight.replay").write_bytes(content)
        return tmp_path / "fight.replay"

    return write
