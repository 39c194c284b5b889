"""Makes the tutorial's pictures by following its steps in a real window.

It needs xdotool and ImageMagick, and an X display of the window's size on which it can take over the mouse:

    xvfb-run -s "-screen 0 1280x720x24" python assets/make_tutorial_pictures.py

It exits 1 if the steps do not save the preset that the tutorial shows.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"
BOTFEEL = (sys.executable, "-m", "sandbox")
SIZE, JPEG = "1280x720", ("-quality", "80", "-sampling-factor", "4:4:4", "-strip")
PRESET = Path("presets/wide-slow.yaml")

# Places in a window of that size.
BATTLEFIELD = (560, 400)
FOV_HANDLE, FOV_WIDER, FOV_VALUE, MEDIUM_TIME_VALUE = (1020, 368), (1050, 368), (1236, 338), (1220, 638)
PRESETS_TAB, PRESET_NAME = (1226, 80), (1050, 138)


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words), "sleep", "0.5"], check=True)


def press(*keys):
    xdotool("mousemove", *BATTLEFIELD)
    xdotool("key", *keys)


def type_into(place, text):
    xdotool("mousemove", *place, "sleep", 0.3, "click", 1)
    subprocess.run(["xdotool", "type", text], check=True)
    xdotool("key", "Return")


def advance(seconds):
    """Steps the paused fight tick by tick, so that a picture shows the same moment on a slow machine."""
    xdotool("mousemove", *BATTLEFIELD)
    xdotool("key", "--delay", 60, *["period"] * round(seconds * 60))


def picture_path(name):
    return DOCS / "pictures" / f"tutorial-{name}.jpg"


def photograph(name):
    subprocess.run(["import", "-window", "root", *JPEG, picture_path(name)], check=True)


def wait_for_the_fight(window):
    """The window starts recording a replay when the fight begins, which is after any compiling."""
    while not any(Path(os.environ["BOTFEEL_REPLAYS"]).rglob("*.replay")):
        if window.poll() is not None:
            sys.exit("The window closed before the fight began.")
        time.sleep(0.2)
    time.sleep(2)


def follow_the_steps():
    press("slash", "space", "F5")
    advance(3.3)
    photograph("1-duel")

    press("F5")  # or the card would stay in every picture
    press("y")
    advance(1.5)
    xdotool("mousemove", *FOV_HANDLE, "mousedown", 1, "sleep", 0.3, "mousemove", *FOV_WIDER, "sleep", 0.3, "mouseup", 1)
    type_into(FOV_VALUE, "90")
    photograph("2-cone")

    type_into(MEDIUM_TIME_VALUE, "0.8 1.2")
    press("t")
    advance(1.8)
    photograph("3-recognition")

    press("y", "t")
    advance(0.6)
    xdotool("mousemove", *PRESETS_TAB, "sleep", 0.3, "click", 1)
    type_into(PRESET_NAME, PRESET.stem)
    photograph("4-preset")


def main():
    page = (DOCS / "tutorial.md").read_text(encoding="utf-8")
    preset, scenario = re.findall(r"(?ms)^```yaml\n(.*?)^```", page)[:2]
    with subprocess.Popen([*BOTFEEL, "play", "duel", "--size", SIZE]) as window:
        try:
            wait_for_the_fight(window)
            follow_the_steps()
        finally:
            window.kill()
    if not PRESET.exists() or PRESET.read_text(encoding="utf-8") != preset:
        sys.exit("The steps did not save the tutorial's preset. Has the panel's layout changed?")

    Path("guard.yaml").write_text(scenario, encoding="utf-8")
    shot = re.search(r"(?m)^\$ botfeel (shot .*)", page)[1].split()
    subprocess.run([*BOTFEEL, *shot], check=True)
    subprocess.run(["convert", shot[-1], *JPEG, picture_path("5-guard")], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(
            BOTFEEL_SETTINGS=f"{folder}/user/settings.yaml", BOTFEEL_REPLAYS=f"{folder}/user", SDL_AUDIODRIVER="dummy"
        )
        main()
