"""Released tunables, maps, scenarios and exports still mean what they did. PyYAML says what each file stores."""

import json
import runpy

import yaml

from sandbox import api
from tests.released.releases import as_stored, every_file, every_release, read_json

TUNABLES = "tunables.yaml", "preset.yaml"
MAPS = "map.yaml", "maps/*.yaml"
SCENARIOS = "scenario.yaml", "maps/scenarios/*.yaml"


def stored_in(path):
    stored = yaml.safe_load(path.read_text(encoding="utf-8"))
    stored.pop("format", None)
    return stored


def dotted(tree, above=""):
    values = {}
    for key, value in tree.items():
        values |= dotted(value, f"{above}{key}.") if isinstance(value, dict) else {above + key: value}
    return values


def scenario_read_from(path):
    return api.load_scenario(path).model_dump(mode="json", by_alias=True)


@every_file(*TUNABLES)
def test_tunables_are_read_as_stored(path):
    in_force = api.export_tunables(api.read_tunables(path))["tunables"]
    stored = dotted(stored_in(path))
    assert {key: in_force[key]["value"] for key in stored} == stored
    assert api.read_tunables(path).keys() == stored.keys()


@every_file(*MAPS)
def test_a_map_is_read_as_stored(path):
    stored = stored_in(path)
    assert as_stored(scenario_read_from(path)["map"], stored) == stored


@every_file("maps/*.tmx")
def test_a_tiled_map_is_read_as_the_release_read_it(path):
    stored = read_json(path.with_suffix(".tmx.json"))
    assert as_stored(scenario_read_from(path)["map"], stored) == stored


@every_file(*SCENARIOS)
def test_a_scenario_is_read_as_stored(path):
    stored = stored_in(path)
    stored["set"] = dotted(stored.get("set", {}))
    if isinstance(stored["map"], str):
        # A name with no file beside the scenario is a shipped map, which a later release may change.
        beside = path.parent / stored.pop("map")
        stored |= {"map": stored_in(beside)} if beside.is_file() else {}
    assert as_stored(scenario_read_from(path), stored) == stored


@every_file(*TUNABLES, *MAPS, "maps/*.tmx", *SCENARIOS)
def test_check_finds_no_fault(path, botfeel):
    result = botfeel("check", str(path))
    assert (result.code, result.err) == (0, "")


@every_file(*SCENARIOS)
def test_a_scenario_runs_on_the_released_tunables(path, botfeel):
    release = next(folder for folder in path.parents if (folder / "names.json").exists())
    result = botfeel("run", str(path), "--seconds", "1.5", "--tunables", str(release / "tunables.yaml"), "--json")
    assert (result.code, result.err) == (0, "")
    assert json.loads(result.out)["actor_ticks"] >= 1.5 * api.TICKS_PER_SECOND


@every_file("export.json")
def test_an_export_keeps_its_format(path, botfeel):
    """A default or a help text may change, but it keeps its field."""
    stored = read_json(path)
    sets = [f"--set={key}={json.dumps(entry['value'])}" for key, entry in stored["tunables"].items()]
    exported = json.loads(botfeel("export", *sets).out)
    for key, entry in stored["tunables"].items():
        entry |= {field: exported["tunables"][key][field] for field in ("default", "help")}
    assert as_stored(exported, stored) == stored


@every_release
def test_a_users_tests_against_the_api_pass(release):
    program = runpy.run_path(release / "uses_the_api.py")
    tests = [test for name, test in program.items() if name.startswith("test_")]
    assert tests
    for test in tests:
        test()
