"""Reads `--presets` into one set-up for each preset."""

import logging
from dataclasses import replace
from pathlib import Path

from sandbox.cli.reach_warnings import warn_of_unreached
from sandbox.config.errors import InputError
from sandbox.config.messages import as_text, listed, shown
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tuning.files import find_tunables, read_tunables, without_restated
from sandbox.playtest.records import MAX_PRESETS
from sandbox.view.tools.tuning.presets import Presets

_log = logging.getLogger("botfeel")


def preset_setups(setup: FightSetup, text: str) -> dict[str, FightSetup]:
    """Each preset is laid over the tunables files, as one more `--tunables` would be. Raises `InputError`."""
    typed = [name.strip() for name in text.split(",")]
    if not all(typed) or not 2 <= len(typed) <= MAX_PRESETS:
        raise InputError(f"--presets wants 2 to {MAX_PRESETS} presets, as in easy,mine.yaml, not {shown(text)}")
    saved = Presets(setup.tunables_path.parent / "presets").files
    paths = [saved[name] if name in saved and not Path(name).is_file() else find_tunables(name) for name in typed]
    # A path differs from one machine to the next, so it names a preset only where it must.
    stems = [name if name in saved else path.stem for name, path in zip(typed, paths, strict=True)]
    names = [as_text(stem if stems.count(stem) == 1 else name) for stem, name in zip(stems, typed, strict=True)]
    if len(set(names)) < len(names):
        raise InputError(f"--presets wants each preset once, not {shown(text)}")
    setups, overridden, beaten = {}, {**setup.scenario_set, **setup.cli_set}, set()
    for name, path in zip(names, paths, strict=True):
        values, layers = read_tunables(path, setup.scenario.game), (*filter(Path.exists, setup.layers), path)
        beaten |= without_restated(values).keys() & overridden
        setups[name] = replace(setup, file_values={**setup.file_values, **values}, layers=layers)
    if beaten:
        keys = listed(sorted(beaten))
        _log.warning("%s: a preset's value is not used, because the scenario or --set has its own", keys)
    warn_of_unreached(*setups.values(), known=setup)
    return setups
