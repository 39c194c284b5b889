"""Every name that a release offered still works. Later releases may add more."""

import csv
import inspect
import json
import re
from itertools import pairwise
from operator import attrgetter
from pathlib import Path

from typer.main import get_command

from sandbox import api
from sandbox.bots.hsm.state import State
from sandbox.cli.app import app
from sandbox.cli.reference import PAGES
from sandbox.core.discovery import import_all
from sandbox.core.events.base import EVENT_KINDS, field_names
from tests.released.releases import as_stored, every_release, names_of

pytestmark = every_release


def generated_page(path):
    import_all("sandbox.cli.reference")
    return PAGES[path]()


def test_flags(release):
    import_all("sandbox.cli.commands")
    names, commands = names_of(release), get_command(app).commands
    for name, flags in names["flags"].items():
        context = commands[name].context_class(commands[name], **app.info.context_settings)
        known = {flag for option in commands[name].get_params(context) for flag in option.opts + option.secondary_opts}
        assert {*flags, *names["short_flags"][name]} - known == set(), name


def test_shipped_scenarios(release):
    for name in names_of(release)["scenarios"]:
        assert "spawn" in {event["event"] for event in api.Fight(name).step()}, name


def test_events_and_their_fields(release):
    for name, fields in names_of(release)["events"].items():
        assert {"t", "actor", "team", "x", "y", *fields} - field_names(EVENT_KINDS[name]).keys() == set(), name


def test_the_events_page_keeps_the_form_of_its_table(release):
    """Users' scripts read it, from the repository or generated afresh."""
    names = names_of(release)
    for page in (generated_page("docs/events.md"), (Path(__file__).parents[2] / "docs/events.md").read_text("utf-8")):
        header, rule, *rows = (line[2:-2].split(" | ") for line in page.splitlines() if line.startswith("|"))
        assert (header, set(rule)) == (names["events_table_header"], {"---"})
        fields_of = {event: fields.split(", ") for event, fields, description in rows if description}
        for event, fields in names["events"].items():
            assert {f"`{field}`" for field in fields} <= set(fields_of[f"`{event}`"]), event


def test_summary_keys_metrics_and_trace_columns(release, botfeel):
    names = names_of(release)
    summary = json.loads(botfeel("run", "duel", "--seconds", "0.2", "--json", "--trace", "trace.csv").out)
    assert set(names["summary"]) - summary.keys() == set()
    assert set(names["metrics"]) - summary["metrics"].keys() == set()
    header, *rows = csv.reader(Path("trace.csv").read_text("utf-8").splitlines())
    assert header[: len(names["trace_columns"])] == names["trace_columns"]
    assert {len(row) for row in rows} == {len(header)}


def test_tunables_and_their_kinds(release):
    in_force = api.export_tunables(api.read_tunables(release / "tunables.yaml"))["tunables"]
    released = names_of(release)["tunables"]
    assert as_stored({key: entry["kind"] for key, entry in in_force.items()}, released) == released


def subclasses(base):
    return [found for child in base.__subclasses__() for found in (child, *subclasses(child))]


def test_state_paths(release):
    """Each part of a path is a state's name, and is in the diagram of the part before it."""
    states = {getattr(state, "name", None) for state in subclasses(State)}
    charted = {}
    for parent, text in re.findall(r"(?ms)^#+ `(\w+)`(.*?)(?=^#|\Z)", generated_page("docs/states.md")):
        charted.setdefault(parent, set()).update(re.findall(r"(?m)^\| `(\w+)`", text))
    for path in names_of(release)["state_paths"]:
        parts = path.split("/")
        assert set(parts) <= states, path
        assert all(child in charted.get(parent, ()) for parent, child in pairwise(parts)), path


def test_overlays(release, botfeel):
    for scenario, overlays in names_of(release)["overlays"].items():
        flags = [f"--overlay={name}" for name in overlays]
        result = botfeel("shot", scenario, "--at", "0.1", "--size", "160x90", "-o", "shot.png", *flags)
        assert (result.code, result.err) == (0, ""), scenario


def parameters(function):
    listed = inspect.signature(function).parameters.values()
    return [parameter.replace(annotation=parameter.empty) for parameter in listed if parameter.name != "self"]


def test_the_api_and_its_signatures(release):
    """A later release may add parameters, after the released ones and with defaults."""
    for name, released in names_of(release)["api"].items():
        member = attrgetter(name)(api)
        assert name.partition(".")[0] in api.__all__
        if released is not None:
            now = parameters(member)
            kept = [parameter for parameter in now if re.search(rf"\b{parameter.name}\b", released)]
            assert str(inspect.Signature(now[: len(kept)])) == released, name
            assert all(added.default is not added.empty for added in now[len(kept) :]), name
