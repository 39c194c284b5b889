"""Makes one small mistake at a time in the kit's C# library, and counts how many the reference cases catch.

    python benchmarks/kit_mutations.py [--count 200] [--game planetside] [--tunables normal]

It needs Mono. A mistake is a swapped arithmetic sign, or a number that is a quarter larger. It prints those missed.
"""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path
from random import Random

from kit_duel import botfeel, compile_program

MODEL = ("Maths", "Senses", "Hand", "Aiming", "Gun", "Feet")
SWAPPED = {"+": "-", "-": "+", "*": "/", "/": "*"}
# Comments and strings are matched too, so that nothing inside them is.
TOKEN = re.compile(r'//.*|"[^"]*"|(?<= )(?P<sign>[-+*/])(?==? )|(?<![\w.])(?P<number>\d+\.\d+|[1-9]\d*)(?![\w.])')


def mistakes_in(path: Path) -> list[tuple[Path, re.Match[str], str]]:
    return [
        (path, found, SWAPPED[found["sign"]] if found["sign"] else f"{float(found['number']) * 1.25:g}")
        for found in TOKEN.finditer(path.read_text("utf-8"))
        if found["sign"] or found["number"]
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--game", default="planetside")
    parser.add_argument("--tunables", default="normal")
    given, caught, missed = parser.parse_args(), 0, 0
    with tempfile.TemporaryDirectory() as folder:
        kit = Path(folder)
        botfeel("export", "--kit", kit, "--game", given.game, "--tunables", given.tunables)
        mistakes = [each for name in MODEL for each in mistakes_in(kit / f"csharp/Botfeel/{name}.cs")]
        for path, found, wrong in Random(1).sample(mistakes, min(given.count, len(mistakes))):
            before, after = found.string[: found.start()], found.string[found.end() :]
            path.write_text(before + wrong + after, "utf-8")
            try:
                runner = compile_program(kit / "csharp", kit / "csharp/Programs/Cases.cs", kit)
            except subprocess.CalledProcessError:
                continue
            finally:
                path.write_text(found.string, "utf-8")
            if subprocess.run(["mono", runner, "values.json", "cases.json"], cwd=kit, capture_output=True).returncode:
                caught += 1
            else:
                missed += 1
                line = before.rpartition("\n")[2] + f"[{found[0]} -> {wrong}]" + after.partition("\n")[0]
                print(f"Missed in {path.name}: {line.strip()}", flush=True)
    print(f"The cases caught {caught} of the {caught + missed} mistakes that compiled, from {len(mistakes)} in all.")


if __name__ == "__main__":
    main()
