"""Times this checkout beside an earlier commit: by turns, and the best of three.

    python benchmarks/beside.py c6d02d5 [ROW ...]

Each side runs its own benchmarks, with the packages that are installed now and a kernel cache of its own.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

HERE = Path(__file__).resolve().parent


def printed(tree, *arguments):
    folder, cache = tree
    environment = os.environ | {"PYTHONPATH": str(folder), "NUMBA_CACHE_DIR": str(cache), "SDL_VIDEODRIVER": "dummy"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.check_output([sys.executable, *arguments], cwd=folder, env=environment, text=True)


def least(pattern, *arguments, tree):
    return min(map(float, re.findall(pattern, printed(tree, *arguments))))


def actor_ticks_a_second(scenario, tree):
    command = "-m", "sandbox", "run", scenario, "--bots", "1000", "--seconds", "80", "--json"
    summary = json.loads(printed(tree, *command))
    return 1000 * summary["actor_ticks"] / summary["ticks"] / summary["tick_ms"]["mean"]


start = partial(least, r"after ([\d.]+) s", "benchmarks/start_up.py")
frame = partial(least, r"mean ([\d.]+) ms", "benchmarks/frames.py", "three-way")
ROWS = {
    "warm": (start, min, "s"),
    "cold": (partial(start, "--cold"), min, "s"),
    "crowd": (partial(frame, "--bots", "1000"), min, "ms"),
    "retina": (partial(frame, "--bots", "400", "--size", "2880x1620"), min, "ms"),
    "three-way": (partial(actor_ticks_a_second, "three-way"), max, "actor-ticks/s"),
    "skirmish": (partial(actor_ticks_a_second, str(HERE / "skirmish.yaml")), max, "actor-ticks/s"),
    "scaling": (partial(least, r"growth ([\d.]+)x", "benchmarks/ticks.py", "scaling"), min, "times"),
}


def main(given):
    with tempfile.TemporaryDirectory() as scratch:
        earlier = Path(scratch, "earlier")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", HERE.parent, earlier], check=True)
        subprocess.run(["git", "checkout", "--quiet", "--detach", given.commit], cwd=earlier, check=True)
        trees = (earlier, Path(scratch, "then")), (HERE.parent, Path(scratch, "now"))
        for tree in trees:
            start(tree=tree)
        for name in given.rows or ROWS:
            measure, best, unit = ROWS[name]
            turns = [[measure(tree=tree) for tree in trees] for _ in range(given.turns)]
            then, now = map(best, zip(*turns, strict=True))
            print(f"{name}: {now:,.2f} {unit}, against {then:,.2f} at {given.commit}: {now / then:.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commit")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all if none is given")
    parser.add_argument("--turns", type=int, default=3)
    main(parser.parse_args())
