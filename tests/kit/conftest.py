import pytest

from benchmarks.kit_duel import botfeel, compile_program


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """The kit of the default game and tuning. No test may change it."""
    folder = tmp_path_factory.mktemp("kit")
    botfeel("export", "--kit", folder, "--tunables", "normal")
    return folder


@pytest.fixture(scope="session")
def runner(kit, tmp_path_factory):
    return compile_program(kit / "csharp", kit / "csharp/Programs/Cases.cs", tmp_path_factory.mktemp("runner"))
