"""What a user's behaviour costs in a fight of 300 bots.

python benchmarks/behaviour_cost.py [--seconds 20]

The fights take a second each by turns, and are measured in CPU time, so that a busy machine slows them alike.
"""

import argparse
import tempfile
import time
from pathlib import Path

from sandbox.api import TICKS_PER_SECOND, Fight

EXAMPLES = Path(__file__).parents[1] / "examples"
NEVER = """
from sandbox.api import Priority, State, Transition, interrupt

class Idle(State):
    name = "idle"

@interrupt(Priority.PANIC, to=Idle)
def never(bot):
    return Transition(Idle(), "is past help") if bot.health < 0 else None
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20)
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "never.py").write_text(NEVER, encoding="utf-8")
        folders = {"none": None, "never starts": folder, "peek and throw": EXAMPLES / "peek_and_throw"}
        fights = {name: Fight("three-way", behaviours=path) for name, path in folders.items()}
    spent, starts = dict.fromkeys(fights, 0.0), dict.fromkeys(fights, 0)
    for fight in fights.values():
        fight.run(5)
    for _ in range(seconds):
        for name, fight in fights.items():
            began = time.process_time()
            events = fight.run(1)
            spent[name] += time.process_time() - began
            starts[name] += sum(event.get("to") == "peek_and_throw/peek" for event in events)
    for name, fight in fights.items():
        tick_ms, share = 1000 * spent[name] / seconds / TICKS_PER_SECOND, spent[name] / spent["none"] - 1
        print(f"{name:15} {len(fight.actors)} soldiers, {tick_ms:.2f} ms a tick, {share:+.1%}, {starts[name]} starts")


if __name__ == "__main__":
    main()
