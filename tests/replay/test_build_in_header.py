from sandbox.config.build import build_digest, physics_version
from tests.cli.conftest import botfeel  # noqa: F401
from tests.replay.fights import put_together, record, taken_apart


def test_a_replay_names_its_build_and_blames_another_pymunk_when_it_differs(botfeel, tmp_path):  # noqa: F811
    path = tmp_path / "fight.replay"
    record(1, path).recording.close()
    header, *segments = taken_apart(path.read_bytes())
    assert (header["build"], header["pymunk"]) == (build_digest(), physics_version())
    path.write_bytes(put_together([header | {"pymunk": "7.2"}, *segments]))
    assert botfeel("replay", path.name, "--verify").code == 0
    segments[-1]["digest"] = "0" * 16
    path.write_bytes(put_together([header | {"pymunk": "7.2"}, *segments]))
    result = botfeel("replay", path.name, "--verify")
    assert result.code == 1 and "recorded with pymunk 7.2, and this is" in result.err.replace("'", "")
    assert f"(build {build_digest()}, pymunk 7.2)" in result.err
