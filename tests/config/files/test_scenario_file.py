"""Scenario and map files: what they mean, and what is said of a slip."""

import pytest

from sandbox.config.errors import FieldError, InputError
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_files import load_scenario, parse_scenario, scenario_text, shipped_scenarios
from sandbox.config.scenario.setup import load_setup
from sandbox.config.spec import Spec, Whole
from tests.config.files.samples import SCENARIO


def test_values_take_the_type_of_their_place():
    scenario = parse_scenario(SCENARIO.replace("seed: 1", "seed: 1e3").replace("seconds: 20", "seconds: 060"))
    assert (scenario.seed, scenario.seconds) == (1000, 60)
    assert scenario.script[-1].set == {"recognition.far_s": (1, 3)}
    assert [expected.model_extra for expected in scenario.expect[1:]] == [
        {"object": "gate", "open": False},
        {"n": 3},
        {"key": "recognition.far_s", "value": (1, 3)},
    ]


@pytest.mark.parametrize("name", ["no", "007", "1e3", "1:30", "Zoë", "2026-01-01", "'null'"])
def test_a_name_stays_as_typed_and_survives_a_save(tmp_path, name):
    scenario = parse_scenario(SCENARIO.replace("guard", name))
    assert scenario.actors[0].name == scenario.script[2].kill == scenario.expect[0].actor == name.strip("'")
    (tmp_path / "scenario.yaml").write_text(scenario_text(scenario), "utf-8")
    assert load_scenario(tmp_path / "scenario.yaml") == scenario


SLIPS = [
    ("[50, 30]", "[1,5, 2]", "actors[1].at: has a decimal comma in 1,5: write 1.5"),
    ("facing: 180", "facing: 22,5", "facing has a decimal comma"),
    ("seconds: 20", "seconds: 1:30", "write a time in seconds"),
    ("seconds: 20", "seconds: .inf", "finite"),
    ("seconds: 20", "seconds: 0", "must be more than 0"),
    ("seconds: 20", "secnds: 20", "did you mean seconds?"),
    ("seed: 1", "seed: 1.5", "wants a whole number"),
    ("mode: skirmish", "mode: skirmsh", "did you mean skirmish?"),
    ("{TR: 20}", "{tr: 20}", "did you mean TR?"),
    ("{TR: 20}", "{TR: -1}", "must be at least 0"),
    ("fov_deg: 75", "fov: 75", "did you mean vision.fov_deg?"),
    ("far_s: [1, 3]}", "far_s: [3, 1]}", "is reversed"),
    ("thickness: 1", "thicknes: 1", "did you mean thickness?"),
    ("low: true", "low:true", "put a space after the colon"),
    ("to: [40, 28]", "to: [40]", "wants two numbers"),
    ("to: [40, 28]", "to: [40, 280]", "outside the map"),
    ("to: [40, 32]", "to: [40, 28]", "a door needs a width"),
    ("kind: spawn", "kind: spwan", "did you mean spawn?"),
    ("kind: spawn, ", "", "kind is missing"),
    ("at: [5, 30], ", "", "at is missing"),
    ("site: keep", "site: kep", "did you mean keep?"),
    ("name: tank", "name: gate", "already named 'gate'"),
    ("prowler", "prowlr", "did you mean prowler?"),
    ("[100, 30]", "[130, 30]", "outside the map, which is 120 by 60 m"),
    ("[80, 30]", "[80, -1]", "outside the map"),
    ("[80, 50]", "[80, 61]", "outside the map"),
    ("name: pal", "name: mark", "another actor is already named"),
    ("name: pal", "name: gate", "an object is already named"),
    ("class: basic", "class: veteran", "'veteran' is not known"),
    ("facing: 0", "facng: 0", "did you mean facing?"),
    ("order: hold", "order: wait", "wants hold, or an order"),
    ("{follow: mark}}", "{follow: mark}}\n  - {name: two, team: TR, control: player}", "already the player"),
    ("follow: mark", "follow: mak", "did you mean mark?"),
    ("follow: mark", "follow: pal", "cannot follow itself"),
    ("follow: mark", "follow: mark, goto: [1, 1]", "not goto and follow"),
    ("follow: mark", "patrol: [[1, 1], [1, 99]]", "patrol[2]: [1, 99] is outside"),
    ("t: 2, actor: mark", "t: 2", "needs an `actor`"),
    ("t: 2, actor: mark", "t: 2, actor: gate", "no actor is named 'gate'"),
    ("fire_at: [60, 5]", "fire_at: [60,5, 5]", "decimal comma"),
    ("fire_at: [60, 5]", "fire_at: tnak", "did you mean tank?"),
    ("fire_at: [60, 5], ", "", "needs a `fire_at`"),
    (", say: VWV", "", "does nothing"),
    ("kill: guard", "kill: gaurd", "did you mean guard?"),
    ("VWV", "VXV", "is not a voice code"),
    ("event: spot", "event: spotted", "did you mean spot?"),
    ("level: full", "levle: full", "did you mean level?"),
    ("level: full", "level: ful", "did you mean full?"),
    ("actor: guard", "actor: gaurd", "did you mean guard?"),
    ("[0.3, 1.0]", "[1.0, 0.3]", "is reversed"),
    ("n: 3", "n: third", "wants a whole number"),
]


@pytest.mark.parametrize(("right", "wrong", "words"), SLIPS)
def test_a_slip_is_named_with_its_line(right, wrong, words):
    line = SCENARIO[: SCENARIO.index(right)].count("\n") + 1 + wrong.count("\n")
    with pytest.raises(InputError) as refusal:
        parse_scenario(SCENARIO.replace(right, wrong, 1))
    assert words in refusal.value.cause
    assert refusal.value.line == line


def test_a_mode_adds_fields_and_checks_them_against_the_scenario(monkeypatch):
    class Pupil(Spec):
        teacher: str | None = None
        grade: Whole = 1

        def cross_check(self, scenario):
            if self.grade > len(scenario.actors):
                raise FieldError("too high", "grade")
            scenario.check_actor(self.teacher, "teacher")

    monkeypatch.setattr(ActorSpec, "extensions", [Pupil])
    actor = parse_scenario(SCENARIO.replace("facing: 0", "teacher: mark, grade: 02")).actors[0]
    assert actor.extension(Pupil) == Pupil(teacher="mark", grade=2)
    for wrong, words in [("teacher: mak", "mean mark"), ("grade: 4", "too high"), ("graed: 1", "mean grade")]:
        with pytest.raises(InputError, match=rf":17: actors\[1\].*{words}"):
            parse_scenario(SCENARIO.replace("facing: 0", wrong))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "été" / "maps").mkdir(parents=True)
    (tmp_path / "été/maps/m.yaml").write_text("size: [50, 40]\nwalls:\nobjects: [{kind: spawn, at: [5, 5], owner: VS}]")
    (tmp_path / "été/s.yaml").write_text("map: maps/m.yaml\nset: {vision: {fov_deg: 70, range_m: 70}}")
    return tmp_path / "été"


def test_a_map_is_found_from_its_scenario_and_its_faults_name_the_map(folder):
    setup = load_setup(folder / "s.yaml")
    assert (setup.scenario.name, setup.scenario.map.size) == ("s", (50, 40))
    assert setup.source_files == (folder / "s.yaml", folder / "maps/m.yaml")
    (folder / "maps/m.yaml").write_text("\nsize: [50]")
    with pytest.raises(InputError, match=r"m\.yaml:2: size"):
        load_scenario(folder / "s.yaml")
    (folder / "maps/m.yaml").unlink()
    with pytest.raises(InputError, match=r"s\.yaml:1: map: there is no file"):
        load_scenario(folder / "s.yaml")


def test_a_bare_map_is_a_skirmish_with_a_player(folder):
    scenario = load_scenario(folder / "maps/m.yaml")
    assert list(scenario.teams) == ["VS", "TR"]
    assert [(actor.control, actor.team) for actor in scenario.actors] == [("player", "VS")]


def test_later_wins(folder):
    (folder.parent / "tunables.yaml").write_text("vision: {fov_deg: 50, range_m: 50, tracer_m: 50}")
    tuning = load_setup(folder / "s.yaml", sets=["vision.fov_deg=80", "vision.fov_deg = 90"]).tuning()
    keys = ("fov_deg", "range_m", "tracer_m", "vertical_fov_deg")
    assert [tuning.get(f"vision.{key}") for key in keys] == [90, 70, 50, 60]


@pytest.mark.parametrize(
    ("more", "teams"),
    [
        ("teams: {NC: 1, TR: 50}", {"NC": 4, "TR": 3}),
        ("actors: [{name: a, team: NC}]", {"NC": 4, "VS": 3}),
        ("teams: {TR: 1, NC: 1, VS: 1}", {"TR": 3, "NC": 2, "VS": 2}),
    ],
)
def test_bots_are_split_evenly(folder, more, teams):
    (folder / "s.yaml").write_text(f"map: maps/m.yaml\n{more}")
    assert load_setup(folder / "s.yaml", bots=7).scenario.teams == teams


def test_shipped_scenarios_load_by_name_and_survive_a_save(folder):
    import sandbox.modes  # noqa: F401

    for name in shipped_scenarios():
        (folder / "copy.yaml").write_text(scenario_text(scenario := load_scenario(name)), "utf-8")
        assert load_scenario(folder / "copy.yaml").model_dump(exclude={"name"}) == scenario.model_dump(exclude={"name"})
    with pytest.raises(InputError, match="did you mean base-assault"):
        load_scenario("base_asault")
