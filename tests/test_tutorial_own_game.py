"""The tutorial's second part, followed to the letter in a copy of Botfeel that is laid out as its wheel installs it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/tutorial-own-game.md").read_text(encoding="utf-8")
# A file is a YAML block that follows its name and a colon. A command is followed by what it prints.
STEPS = re.findall(r"`([\w-]+\.yaml)`:\n\n```yaml\n([^`]*)```|\$ botfeel (.+)\n((?:(?!```|\$ ).*\n)*)", PAGE)


def install(site):
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    for source, target in {**{name: name for name in wheel["packages"]}, **wheel["force-include"]}.items():
        (shutil.copytree if (ROOT / source).is_dir() else shutil.copy)(ROOT / source, site / target)


def test_the_page_leads_from_init_to_a_fight_of_ones_own(tmp_path):
    install(site := tmp_path / "site")
    (folder := tmp_path / "mine").mkdir()
    environment = os.environ | {"PYTHONPATH": str(site), "SDL_VIDEODRIVER": "dummy"}
    assert len(STEPS) == PAGE.count("```yaml") + PAGE.count("$ botfeel")
    for name, text, line, shown in STEPS:
        if name:
            (folder / name).write_text(text, encoding="utf-8")
            continue
        # In place of playing, the same fight is drawn.
        words = shlex.split(re.sub(r"^play (.*)", r"shot \1 --at 3 --size 320x180 -o fight.png", line))
        ended = subprocess.run(
            [sys.executable, "-m", "sandbox", *words], cwd=folder, env=environment, capture_output=True, text=True
        )
        printed = ended.stdout + ended.stderr
        assert ended.returncode == (2 if "is not known" in shown else 0), printed
        assert not shown or re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.DOTALL), printed
    assert (folder / "fight.png").is_file()
