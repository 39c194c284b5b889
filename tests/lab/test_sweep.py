import csv
import html
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from sandbox.lab import runs, workers

ROOT = Path(__file__).parents[2]
SWEEP = "sweep", "fight.yaml", "--vary", "recognition.medium_s=0,[0.3,0.8]", "--seeds", "2"


@pytest.fixture(autouse=True)
def scenario(botfeel):
    Path("field.yaml").write_text("{size: [80, 40], walls: [{from: [5, 5], to: [9, 5]}]}")
    Path("tunables.yaml").write_text("aim.accuracy: 2")
    Path("fight.yaml").write_text("""
        name: <script>alert(1)</script>
        map: field.yaml
        seconds: 2.5
        set: {recognition.medium_s: 2, aim.recoil: 0.5}
        actors:
          - {name: you, team: TR, control: player, at: [25, 20]}
          - {name: bot, team: NC, at: [45, 20], facing: 180}
        """)


def table(folder="out"):
    with Path(folder, "runs.csv").open(newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def fought(monkeypatch):
    """The seeds of the fights begun in this process. Those in `fought.faults` raise."""
    real = runs._simulate

    class Seeds(list):
        faults = {}

    def fight(scenario, run):
        seeds.append(run.seed)
        if run.seed in seeds.faults:
            raise seeds.faults[run.seed]
        return real(scenario, run)

    seeds = Seeds()
    monkeypatch.setattr(runs, "_simulate", fight)
    return seeds


def test_each_command_in_the_report_reproduces_its_row(botfeel):
    result = botfeel(*SWEEP, "-o", "my out", "--jobs", "1")
    assert result.code == 0 and "4/4 runs" in result.err and "left" in result.err
    rows, page = table("my out"), Path("my out/report.html").read_text("utf-8")
    assert [(row["recognition.medium_s"], row["seed"]) for row in rows] == [
        (value, seed) for value in ("[0, 0]", "[0.3, 0.8]") for seed in "12"
    ]
    assert len({row["digest"] for row in rows}) == 4
    Path("tunables.yaml").write_text("aim.accuracy: 0.2")
    for row, command in zip(rows, re.findall(r"<code>botfeel play (.*?)</code>", page), strict=True):
        summary = json.loads(botfeel("run", *shlex.split(html.unescape(command)), "--json").out)
        assert summary["digest"] == row["digest"]
        assert summary["metrics"] == {name: float(row[name]) if row[name] else None for name in summary["metrics"]}
    assert "<script" not in page and "&lt;script&gt;" in page and not re.search(r"https?:|src=", page)
    assert 'class="band"' in page and page.count('class="grave') == sum(int(row["deaths"]) for row in rows) > 0


def test_a_stopped_sweep_goes_on_and_a_changed_one_starts_again(botfeel, fought):
    fought.faults[2] = KeyboardInterrupt()
    assert botfeel(*SWEEP, "-o", "out", "--jobs", "1").code == 130
    assert len(table()) == 1
    with Path("out/journal.jsonl").open("ab") as journal:
        journal.write(b'\n{"format":1,"key":"torn')
    fought.faults.clear(), fought.clear()
    assert botfeel(*SWEEP, "-o", "out", "--jobs", "1").code == 0
    assert fought == [2, 1, 2]
    resumed = table()
    botfeel(*SWEEP, "-o", "out", "--jobs", "1")
    assert len(fought) == 3 and table() == resumed
    botfeel(*SWEEP, "-o", "out", "--jobs", "1", "--seconds", "0.1")
    assert len(fought) == 7


def test_a_failed_run_is_reported_and_loses_no_others(botfeel, fought):
    fought.faults[1] = runs.InputError("=1+1 <b>")
    result = botfeel(*SWEEP, "-o", "out", "--jobs", "1", "--seconds", "0.2")
    assert result.code == 1 and "seed 1: =1+1" in result.err
    assert [(row["error"], bool(row["digest"])) for row in table()] == [("'=1+1 <b>", False), ("", True)] * 2
    assert "=1+1 &lt;b&gt;" in Path("out/report.html").read_text("utf-8")


def test_a_worker_that_dies_costs_only_its_own_run(monkeypatch):
    def stand_in_for_a_fight(place, run, caller_digest):
        return os._exit(1) if run == "fatal" else (place, run)

    monkeypatch.setattr(workers, "_execute_numbered", stand_in_for_a_fight)
    outcomes = dict(workers.run_locally(["a", "fatal", "b", "c"], jobs=2))
    assert outcomes == {0: "a", 1: runs.RunFailure("its worker process died"), 2: "b", 3: "c"}


def test_a_cluster_that_shares_no_files_gives_the_same_rows(botfeel, tmp_path):
    distributed = pytest.importorskip("distributed")
    (elsewhere := tmp_path / "worker").mkdir()
    botfeel(*SWEEP, "-o", "here", "--jobs", "1")
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        start = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        start += ["--host", "127.0.0.1", "--nthreads", "2", "--no-nanny", "--no-dashboard"]
        start += ["--dashboard-address", "127.0.0.1:0"]
        worker = subprocess.Popen(start, cwd=elsewhere, env=os.environ | {"PYTHONPATH": str(ROOT)})
        try:
            result = botfeel(*SWEEP, "-o", "there", "--scheduler", cluster.scheduler_address)
        finally:
            worker.kill()
            worker.wait()
    assert result.code == 0, result.err
    assert table("there") == table("here")


def test_it_says_when_a_key_changes_nothing(botfeel):
    result = botfeel(
        "sweep",
        "duel",
        "--vary",
        "strafe.enabled=true,false",
        "--seeds",
        "1",
        "--seconds",
        "2",
        "-o",
        "o",
        "--jobs",
        "1",
    )
    assert "changed nothing" in result.err and "class.vet.strafe.enabled" in result.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--vary", "vision.fov=1,2"], "did you mean vision.fov_deg"),
        (["--vary", "vision.fov_deg=60,900"], "outside its range"),
        (["--vary", "vision.fov_deg=60,"], "no value"),
        (["--vary", "vision.fov_deg=40..90"], "listed"),
        (["--vary", "aim.recoil=0,5,1,5"], "decimal comma"),
        (["--vary", "aim.recoil=1", "--vary", "aim.recoil=2"], "twice"),
        (["--seeds", "999999999"], "over the limit"),
        (["--stand-in", "pro"], "novice"),
    ],
)
def test_bad_options_are_refused_before_any_work(botfeel, arguments, cause):
    result = botfeel("sweep", "fight.yaml", "-o", "out", *arguments)
    assert result.code == 2 and cause in result.err and not Path("out").exists()
