"""A tunables file as people type it: the right value, or the line and the cause."""

import pytest

from sandbox.config.errors import InputError
from sandbox.config.tunables.value_text import format_value, parse_value
from sandbox.config.tuning.defaults_text import tunables_text
from sandbox.config.tuning.files import parse_tunables, read_tunables
from tests.support import GAME

FOV = "vision.fov_deg"


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("vision: {fov_deg: 060}", {FOV: 60}),
        ("loadout: {health: 1e3}", {"loadout.health": 1000}),
        ("loadout: {grenades: 1e1}", {"loadout.grenades": 10}),
        ("vision.fov_deg: '75'", {FOV: 75}),
        ("rules: {friendly_fire: no}", {"rules.friendly_fire": False}),
        ("rules: {friendly_fire: ON}", {"rules.friendly_fire": True}),
        ("recognition: {far_s: 2}", {"recognition.far_s": (2, 2)}),
        ("recognition: {far_s: [.5,2]}", {"recognition.far_s": (0.5, 2)}),
        ("recognition: {far_s: [1,2]}", {"recognition.far_s": (1, 2)}),
        ("class:\n  vet.vision:\n    fov_deg: 80\n  ace:\nteam: {}", {f"class.vet.{FOV}": 80}),
        ("vision:\n  # fov_deg: 80\n", {}),
        ("---\nformat: 1\nvision:\n  fov_deg:\t70\n...\n---\n", {FOV: 70}),
        ("", {}),
        (
            "vision: &eyes {fov_deg: 70, range_m: 90}\nteam.NC.vision: {<<: *eyes, fov_deg: 80}",
            {FOV: 70, "vision.range_m": 90, f"team.NC.{FOV}": 80, "team.NC.vision.range_m": 90},
        ),
    ],
)
def test_reads(text, values):
    assert parse_tunables(text) == values


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("vision:\n  fade: 1\n  fov_deg: 3", 2, "vision.fade is not a tunable"),
        ("vision:\n  fov_dge: 75", 2, "did you mean vision.fov_deg?"),
        ("vison:\n  fov_deg: 75", 2, "did you mean vision.fov_deg?"),
        ("recognition:\n  fade_s: 1:30", 2, "recognition.fade_s wants a number, not '1:30': write a time in seconds"),
        ("recognition:\n  luck: 0,5", 2, "decimal comma"),
        ("recognition: {luck: 0,5}", 1, "luck has a decimal comma in 0,5: write 0.5"),
        ("recognition:\n  far_s: [0,3, 0,8]", 2, "recognition.far_s has a decimal comma in 0,3"),
        ("recognition:\n  far_s: [0,3,0,8]", 2, "decimal comma"),
        ("recognition:\n  far_s: [0,3; 0,8]", 2, "decimal comma"),
        ("recognition:\n  far_s: [2, 1]", 2, "recognition.far_s is reversed"),
        ("vision:\n  fov_deg: 1\n  fov_deg: 75", 3, "'fov_deg' is given twice; it is also on line 2"),
        ("vision:\n  fov_deg: 70\nvision.fov_deg: 75", 3, "vision.fov_deg is given twice; it is also on line 2"),
        ("vision:\n\tfov_deg: 75", 2, "a tab indents 'fov_deg: 75'"),
        ("vision:\n  range_m: 9\n\tfov_deg: 75", 3, "a tab indents"),
        ("vision:\n  fov_deg: .nan", 2, "vision.fov_deg wants a finite number"),
        ("vision:\n  fov_deg: 1e999", 2, "finite"),
        ("vision:\n  fov_deg: 400", 2, "is 400, outside its range of 5 to 360"),
        ("vision:\n  fov_deg: 75°", 2, "leave the unit out"),
        ("vision:\n  fov_deg: yes", 2, "wants a number"),
        ("vision:\n  fov_deg:", 2, "has no value"),
        ("vision:\n  fov_deg:75", 1, "space after"),
        ("vision:\n\xa0\xa0fov_deg: 75", 2, "no-break space"),
        ("vision:\n  fov_deg:\xa075\n  range_m: 9", 2, "no-break space"),
        ("```yaml\nvision: {}\n```", 1, "copied from"),
        ('// mine\n{"vision.fov_deg": 75}', 1, "not with //"),
        ("vision: 75", 1, "is a group"),
        ("class:\n  vet:\n    vision: {fov_deg: 0}", 3, "class.vet.vision.fov_deg is 0"),
        ("class:\n  veteran:\n    vision: {fov_deg: 9}", 3, "there is no class 'veteran'"),
        ("loadout: {armour: agil}", 1, "did you mean agile?"),
        ("recognition:\n  far_s: [1, 2\n  luck: 1\n", 2, "the [ here is not closed"),
        ("vision: {}\n---\nvision: {}", 3, "a second document"),
        ("vision: &a [*a]", 1, "repeats nothing"),
        ("vision: !!python/object:os.system {}", 1, "tag"),
        ("\nformat: 2\nnew: 1", 2, "upgrade Botfeel"),
        ("vision:\n<<<<<<< HEAD\n  fov_deg: 70\n=======\n", 2, "merge conflict"),
        ("vision: {}\n# café\n".encode("cp1252"), 2, "UTF-8"),
    ],
)
def test_refuses(text, line, words):
    with pytest.raises(InputError) as refusal:
        parse_tunables(text, "t.yaml")
    assert str(refusal.value).startswith(f"t.yaml:{line}: ")
    assert words in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(tmp_path, encoding, newline):
    path = tmp_path / "réglages.yaml"
    path.write_text("# größer\nvision:\n  fov_deg: 75\n", encoding, newline=newline)
    assert read_tunables(path) == {FOV: 75}


def test_the_generated_file_holds_every_default():
    defaults = {key: tunable.default for key, tunable in GAME.tunables.items()}
    assert parse_tunables(tunables_text()) == defaults | GAME.tunables.defaults
    assert f"# {GAME.tunables[FOV].help} (5 to 360°)\n  fov_deg: 60\n" in tunables_text()


def test_every_default_can_be_typed_back():
    for key, tunable in GAME.tunables.items():
        assert parse_value(key, format_value(tunable.default), GAME.tunables) == tunable.default


@pytest.mark.parametrize("text", ["[0.5,2]", "0.5, 2", "0.5 2", "0.5,2", "0.5..2", ".5 to 2", " [0.5, 2e0] "])
def test_ways_to_type_a_pair(text):
    assert parse_value("recognition.far_s", text, GAME.tunables) == (0.5, 2)


@pytest.mark.parametrize("text", ["0,5", "[0,3, 0,8]", "0,3 0,8"])
def test_a_typed_decimal_comma_is_named(text):
    with pytest.raises(InputError, match="decimal comma"):
        parse_value("recognition.far_s", text, GAME.tunables)
