"""Two testers at the real window, on a screen of its own, with real key presses."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from sandbox.playtest.folder import read_sittings
from sandbox.replay.recording import open_replay
from tests.playtest.testers import Page, table

pytestmark = pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xdotool"))), reason="it needs Xvfb and xdotool")
# Only a hang takes this long, even if the window has first to compile the simulation.
PATIENCE_S = 600
ROUND_S, NOTE = 2, "=1+1 <b>saw me</b>"


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def screen(monkeypatch):
    with running("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "800x500x24", stdout=subprocess.PIPE) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]), prepend=os.pathsep)
        yield


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True, timeout=PATIENCE_S)


class Seat:
    """A window, and what it has saved in its folder."""

    def __init__(self, process, folder):
        self.process, self.folder = process, Path(folder)

    @property
    def sitting(self):
        return read_sittings([self.folder])[0][-1].sitting

    def until(self, done, *keys):
        """Press these keys until it is done. The window takes none for a moment after a round."""
        give_up = time.monotonic() + PATIENCE_S
        while not done():
            assert self.process.poll() is None and time.monotonic() < give_up
            if keys:
                xdotool("key", *keys)
            time.sleep(0.1)

    def begin_round(self, number):
        self.until(lambda: len(self.sitting.rounds) == number, "Return")

    def play_pair(self, number, liked):
        for each in (2 * number - 1, 2 * number):
            self.begin_round(each)
            self.until(lambda: self.sitting.rounds[-1].seconds)
            score = "5" if self.sitting.rounds[-1].preset == liked else "3"
            self.until(lambda: self.sitting.rounds[-1].answers, score)
        key = "2" if self.sitting.rounds[-1].preset == liked else "1"
        self.until(lambda: len(self.sitting.choices) == number, key)


@contextmanager
def seated(name, folder):
    options = f"duel --presets easy,hard --rounds 4 --seconds {ROUND_S} --questions q.yaml --size 800x500 -o {folder}"
    with running(sys.executable, "-m", "sandbox", "playtest", *options.split()) as process:
        seat, search = Seat(process, folder), ["xdotool", "search", "--onlyvisible", "--class", "."]
        # The title names the scenario once the loading screen has gone.
        seat.until(lambda: b"duel" in subprocess.run([*search, "getwindowname"], capture_output=True).stdout)
        xdotool(*search[1:], "windowfocus", "--sync")
        xdotool("type", name)
        xdotool("key", "Return")
        seat.until(lambda: read_sittings([seat.folder])[0])
        yield seat


def test_two_testers_give_the_right_report_after_a_kill_in_mid_round(screen, botfeel):
    Path("q.yaml").write_text("questions: [{ask: Fair, scale: [No, Yes]}]")
    with seated("Ana", "first") as seat:
        for pair in (1, 2, 3, 4):
            seat.play_pair(pair, "hard")
        seat.until(lambda: seat.sitting.finished)
        xdotool("key", "Escape")
        assert seat.process.wait(PATIENCE_S) == 0
    with seated("Bo", "second") as seat:
        for pair in (1, 2):
            seat.play_pair(pair, "hard")
        xdotool("key", "Return", "sleep", "0.3", "key", "b")
        seat.until(lambda: len(seat.sitting.rounds) == 5 and seat.sitting.rounds[-1].flags)
        xdotool("type", NOTE)
        # The pause keeps the round from ending first, however slow the machine is.
        xdotool("key", "--delay", "0", "Return", "Escape")
        seat.until(lambda: seat.sitting.rounds[-1].flags[0].note)
        seat.process.kill()
        assert seat.process.wait() == -9

    result = botfeel("playtest", "--report", "first", "second", "-o", "findings")
    assert result.code == 0 and "2 testers, 12 finished rounds, 1 round cut short, 1 flagged moment" in result.out
    page = Page("findings/report.html").text
    assert "“hard” is preferred" in page and "hard 6 of 6 (100%; 95% interval 54% to 100%)" in page
    assert "Ana 0 4 0 8 0 Bo 0 2 0 4 1" in page and "easy 0 0 6 0 0 3.0 hard 0 0 0 0 6 5.0" in page and NOTE in page
    orders = [row["order"] for row in table("findings/choices.csv") if row["tester"] == "Ana"]
    assert sorted(orders) == ["easy then hard"] * 2 + ["hard then easy"] * 2
    for row in table("findings/rounds.csv"):
        assert botfeel("replay", row["replay"], "--verify").code == 0
    [moment] = table("findings/moments.csv")
    assert (moment["tester"], moment["round"], moment["note"]) == ("Bo", "5", f"'{NOTE}")
    _, _, replay, _, at = shlex.split(moment["command"])
    with closing(open_replay(replay)) as recording:
        [pin] = [pin for pin in recording.pins if pin.kind == "bookmark"]
        assert (pin.text, pin.tick) == (NOTE, round(float(at) * 60)) and pin.tick <= recording.last_tick < ROUND_S * 60
