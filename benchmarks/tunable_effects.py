"""Shows that every tunable has an effect: a small fight goes differently once that key alone is changed.

Runs each stored witness again, and exits 1 with the keys that have none. With --find it first searches the scenes
for those keys, and stores what it finds. docs/tuning.md gives the method.

python benchmarks/tunable_effects.py [--find] [KEY_PREFIX...]
"""

import sys

from effects.catalogue_scenes import scene_for
from effects.search import Search, values_to_try
from effects.trials import Control
from effects.witnesses import Witness, failing, general_scenes, load_scene, read_witnesses, write_witnesses

from sandbox.config.game_file.files import default_game


def try_own_scenes(witnesses, keys):
    for key in keys:
        if key not in witnesses and (scene := scene_for(key)):
            control = Control(load_scene(scene))
            for value in values_to_try(key, control.match.tuning):
                if tick := control.parts_at({key: value}):
                    witnesses[key] = Witness(key, scene, value, tick)
                    break
    write_witnesses(witnesses)


def search_scenes(witnesses, keys, scenes):
    for scene in scenes:
        if wanted := [key for key in keys if key not in witnesses]:
            for key, value, tick in Search(load_scene(scene)).find(wanted):
                witnesses[key] = Witness(key, scene, value, tick)
            write_witnesses(witnesses)


def main(arguments):
    prefixes = tuple(argument for argument in arguments if argument != "--find") or ""
    keys, witnesses = [key for key in default_game().tunables if key.startswith(prefixes)], read_witnesses()
    for key in failing(witnesses[key] for key in keys if key in witnesses):
        del witnesses[key]
    if "--find" in arguments:
        try_own_scenes(witnesses, keys)
        search_scenes(witnesses, keys, general_scenes())
        print("wrote benchmarks/effects/witnesses.csv")
    missing = [key for key in keys if key not in witnesses]
    print(*(f"no witness: {key}" for key in missing), f"{len(keys) - len(missing)} of {len(keys)} keys", sep="\n")
    return 1 if missing or not keys else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
