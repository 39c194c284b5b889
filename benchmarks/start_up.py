"""Seconds from launching `botfeel` to its first frame of the fight. With --cold, from an empty kernel cache.

With no display it draws through SDL's dummy driver.
"""

import os
import subprocess
import sys
import tempfile
import time

# The window is imported no sooner than the command itself would, as that is after it has tamed the collector.
UNTIL_FIRST_FRAME = """
import os, time
from sandbox.cli import main
from sandbox.cli.commands import play

def watch_the_window(*arguments, check=play.check_outputs):
    check(*arguments)
    from sandbox.view.app import window

    def first_frame(*arguments, draw=window.run_frame):
        draw(*arguments)
        print(time.time(), time.process_time(), flush=True)
        os._exit(0)

    window.run_frame = first_frame

play.check_outputs = watch_the_window
main()
"""


def launch(environment):
    started = time.time()
    command = [sys.executable, "-c", UNTIL_FIRST_FRAME, "play", "--seconds", "5"]
    shown_at, processor = map(float, subprocess.check_output(command, env=environment).split()[-2:])
    print(f"first frame after {shown_at - started:.2f} s ({processor:.2f} s of processor time)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        settings = dict(os.environ)
        if "DISPLAY" not in settings:
            settings["SDL_VIDEODRIVER"] = "dummy"
        if "--cold" in sys.argv:
            launch(settings | {"NUMBA_CACHE_DIR": scratch})
        else:
            for _ in range(4):
                launch(settings)
