"""The C# library's files: reloading values, and the logger."""

import subprocess
from pathlib import Path

import pytest

from benchmarks.kit_duel import compile_program
from sandbox.config.disk import write_atomically
from sandbox.config.game_file.files import load_game
from sandbox.config.tuning.export import values_file
from sandbox.config.tuning.live_export import LiveExport
from sandbox.config.tuning.tuning import Tuning
from sandbox.lab.movement.recordings import read_telemetry
from tests.kit.mono import mono, needs_mono
from tests.support import GAME

pytestmark = needs_mono


@pytest.fixture(scope="module")
def probe(kit, tmp_path_factory):
    return compile_program(kit / "csharp", Path(__file__).with_name("Probe.cs"), tmp_path_factory.mktemp("probe"))


def test_a_running_program_takes_in_each_good_file_and_keeps_its_values_through_bad_ones(probe, tmp_path):
    path, tuning = tmp_path / "values.json", Tuning()
    export = LiveExport(path, tuning)
    with subprocess.Popen(["mono", probe, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:

        def reload(content=None):
            if content is not None:
                write_atomically(path, content)
            print("reload", file=program.stdin, flush=True)
            return program.stdout.readline().strip()

        assert reload() == "False 60"
        tuning.set("team.NC.vision.fov_deg", 80)
        tuning.set("class.vet.vision.fov_deg", {"times": 1.5})
        export.follow(tuning)
        export.close()
        assert [reload(), reload()] == ["True 120", "False 120"]
        good = values_file({"vision.fov_deg": 75}, GAME)
        for content, cause in [
            (b"", "line 1: a value was expected"),
            (b'{\n"format": 1,\n"tun', "line 3: a closing quote was expected"),
            (b"[" * 1000, "line 1: less nesting was expected"),
            (good.replace(b'"format": 1', b'"format": 2'), "this library reads only format 1"),
            (good.replace(b'"vision.fov_deg": 75.0', b'"vision.fov_deg": "75"'), "vision.fov_deg should be a number"),
            (values_file({}, load_game("breach")), 'it has no "NC"'),
        ]:
            assert reload(content) == f"False 120 {path}: {cause}"
        path.unlink()
        assert reload().startswith(f"False 120 {path}: ")
        assert reload(good.decode().replace("\n", "\r\n").encode("utf-16")) == "True 75"


def test_the_logger_writes_what_compare_reads_and_replaces_no_recording(kit, probe, tmp_path):
    lines = f"{tmp_path}\n{tmp_path}\n"
    result = subprocess.run(["mono", probe, kit / "values.json"], input=lines, capture_output=True, text=True)
    assert "already holds a recording" in result.stderr
    telemetry = read_telemetry(tmp_path)
    names = [player.name for player in telemetry.players]
    assert sorted(names) == ["=1+1", 'Zoë, "Z"']
    assert ",=" not in (tmp_path / "tracks.csv").read_text("utf-8")
    walker = names.index('Zoë, "Z"')
    last = telemetry.samples[telemetry.samples["player"] == walker][-1]
    assert [last[column] for column in ("t", "x", "y", "yaw", "run")] == pytest.approx([1.9, 4.75, -1.5, 90, 7.5])
    assert (telemetry.shots["t"].tolist(), telemetry.wounds["by"].tolist()) == ([0.5], [walker])


def test_the_runner_refuses_a_file_that_is_not_its_own_in_one_line(kit, runner):
    for values, cases, cause in ("states.json", "cases.json", "--kit"), ("values.json", "states.json", '"cases"'):
        result = mono(runner, kit / values, kit / cases)
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)
        assert cause in result.stderr
