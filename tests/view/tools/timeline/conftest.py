from tests.replay.conftest import file_of, home, sound  # noqa: F401
