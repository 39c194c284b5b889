"""The files that `botfeel init --behaviour NAME` writes."""

import re
from pathlib import Path
from string import Template

from sandbox.config.behaviours import BehaviourError
from sandbox.config.errors import InputError
from sandbox.config.messages import shown
from sandbox.config.yaml.reader import parse_yaml
from sandbox.plugins.loader import folder_of

_TEMPLATES = Path(__file__).with_name("starter_behaviour")


def starter_files(given: str) -> dict[str, bytes]:
    """Return the behaviour and then its scenario, by file name. Raises `InputError` for a name that cannot be used."""
    name = re.sub(r"[ -]", "_", given.strip().removesuffix(".py")).lower()
    usable = re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name) and parse_yaml(name) == name
    if not usable or name.startswith("test_") or name in ("conftest", "sandbox"):
        raise InputError(f"--behaviour wants a name of up to 40 letters, digits and _, as in peek, not {shown(given)}")
    words = {"name": name, "Title": name.title().replace("_", "")}
    code, scenario = (
        Template((_TEMPLATES / f"{file}.txt").read_text(encoding="utf-8")).substitute(words).encode()
        for file in ("behaviour.py", "scenario.yaml")
    )
    try:
        folder_of(((f"{name}.py", code),))
    except BehaviourError:
        raise InputError(f"--behaviour: Botfeel already uses the name {name}; try my_{name}") from None
    return {f"{name}.py": code, f"{name}.yaml": scenario}
