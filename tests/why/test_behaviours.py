"""Why a bot does not follow each other behaviour, whether it is shipped or a user's."""

import re
from pathlib import Path

import pytest

import sandbox
from sandbox.config.behaviours import using
from sandbox.match.script import tune
from sandbox.plugins.loader import open_folder
from sandbox.why import phrases
from tests.plugins.folders import folder_with
from tests.support import fight, stage
from tests.why.test_holds import ask, facing, keys

ALONE = facing([5, 5], "order: hold, health: 70")
HOMESICK = """\
from sandbox.api import *

class Homesick(Section, key="homesick", per_bot=True):
    under: float = number(50, 0, 100, "", "It goes home when its health is under this.")
    keen: bool = switch(False, "Whether it wants to.")

class Diary:
    def __init__(self):
        self.letter, self.is_bored, self.asked = None, False, 0

class Sulk(State):
    def think(self, bot):
        return None

class GoHome(Sulk):
    name = "go_home"
    __mood = 1

    def think(self, bot):
        if bot.health * self.__mood > bot.tuning[Homesick].under:
            return super().think(bot)
        bot.move_to((5, 50))

def is_weak(bot, limit):
    return bot.health < limit

ASKED = 0

@interrupt(Priority.COMBAT + 1, to=GoHome)
def when_hurt(bot):
    {before}
    if {test}:
        return Transition(GoHome(), "wants to")
    return None
"""


def homesick(tmp_path, test, before="pass", scenario=ALONE, seconds=1):
    with using(open_folder(folder_with(tmp_path, homesick=HOMESICK.format(test=test, before=before)))):
        return stage(scenario).run(seconds)


def refusal(staged, name):
    return next(other for other in ask(staged).others if other.interrupt == name)


@pytest.mark.parametrize(
    ("before", "test", "said", "named"),
    [
        ("pass", "bot.health < bot.tuning[Homesick].under", "Its health is 70, which is over 50.", "under"),
        ("pass", "bot.value('homesick.under') > bot.health", "Its health is 70, which is over 50.", "under"),
        ("pass", "is_weak(bot, limit=bot.tuning[Homesick].under + 5)", "Its health is 70, which is over 55.", "under"),
        (
            "hurt, calm = bot.health < bot.tuning[Homesick].under, not bot.senses.is_threatened",
            "calm and hurt",
            "Its health is 70, which is over 50.",
            "under",
        ),
        ("pass", "bot.tuning[Homesick].keen", "`homesick.keen` is off.", "keen"),
        ("def low(n): return n < 20", "low(bot.health)", "`low(bot.health)` is false.", None),
        ("given = [3, bot.map.consoles]", "bot.within(*given)", "`bot.within(*given)` gives nothing.", None),
        ("pass", "bot.within(things=bot.map.consoles, reach_m=3)", "The map has no console.", None),
        ("pass", "bot.health < 20", "Its health is 70, which is over 20.", None),
        ("pass", "bot.blackboard(Diary).letter is not None", "It has no letter.", None),
        ("pass", "bot.blackboard(Diary).is_bored", "It is not bored.", None),
        ("pass", "any(c.distance < 9 for c in bot.senses.contacts)", "It knows of no enemy.", None),
        ("pass", "bot.name.startswith('x')", "`bot.name.startswith('x')` is false.", None),
        (
            "bot.cool_down(GoHome, 9)",
            "not bot.cooling_down(GoHome)",
            "It is taking a break from go_home, for another 9 s.",
            None,
        ),
        ("[n + 1 for n in range(30_000)]", "bot.health < 20", "`when_hurt` returns nothing.", None),
    ],
)
def test_a_users_condition_is_explained_with_no_help_from_its_author(tmp_path, before, test, said, named):
    staged = homesick(tmp_path, test, before)
    (reason,) = refusal(staged, "when_hurt").reasons
    assert (reason.sentence, keys([reason])) == (said, [f"homesick.{named}"] * bool(named))
    for lever in reason.levers:
        assert staged.run(1).bot("guard").state_path != "go_home"
        tune(staged.world, lever.link.key, lever.enough, "test")
        assert staged.run(1).bot("guard").state_path == "go_home"


def test_a_slider_that_is_not_enough_says_so_and_what_else_fails(tmp_path):
    staged = homesick(tmp_path, "bot.health < bot.tuning[Homesick].under and bot.senses.enemies_in_view")
    first, second = refusal(staged, "when_hurt").reasons
    assert str(first.levers[0]) == "homesick.under = 50 (not enough alone)"
    assert second.sentence == "Besides, it has no enemy in view."


def test_a_users_state_says_why_it_does_not_move(tmp_path):
    (reason,) = ask(homesick(tmp_path, "True", scenario=ALONE.replace("order: hold, ", ""))).moving
    assert "its health is 70, which is over 50" in reason.text.replace("`bot.health * self.__mood`", "its health")
    assert str(reason.levers[0]) == "homesick.under = 50 (try 80)"


def test_a_state_that_outranks_the_fight_is_why_it_does_not_fire(tmp_path):
    reasons = ask(homesick(tmp_path, "True", scenario=facing([40, 30], "order: null"))).firing
    assert reasons[0].sentence == "The behaviour go_home comes before a fight."


def test_what_a_users_code_changes_or_prints_while_it_is_asked_goes_nowhere(tmp_path, capsys):
    before = "global ASKED; ASKED += 1; bot.blackboard(Diary).asked += 1; print('asked')"
    test = "bot.chance(0.1) and ASKED + bot.blackboard(Diary).asked > 12"
    asked, left_alone = homesick(tmp_path, test, before), homesick(tmp_path, test, before, seconds=21)
    capsys.readouterr()
    assert len({tuple(refusal(asked, "when_hurt").reasons) for _ in range(8)}) == 1 and not capsys.readouterr().out
    assert asked.run(20).log == left_alone.log and "go_home" in asked.states("guard")


def test_a_mistake_that_only_asking_meets_is_told_with_its_line_and_switches_nothing_off(tmp_path):
    staged = homesick(tmp_path, "1 / (bot.health - 30) > 9")
    staged["guard"].body.health = 30
    assert re.search(r"homesick.py.*32.*ZeroDivisionError", refusal(staged, "when_hurt").reasons[0].text)
    assert not staged.match.bot_manager.user_code.faults


def test_a_users_behaviour_for_other_classes_is_listed_too(tmp_path):
    text = HOMESICK.format(test="True", before="pass").replace("to=GoHome", "to=GoHome, classes=('vet',)")
    with using(open_folder(folder_with(tmp_path, homesick=text))):
        assert refusal(fight(ALONE, 1), "when_hurt").reasons[0].text == "its class is basic, and this is for vet"


def test_every_other_interrupt_has_a_reason_and_those_below_the_fight_are_outranked():
    staged = fight(facing([50, 30], "order: null"), 2)
    others = {other.interrupt: other for other in ask(staged).others}
    assert others.keys() == staged.bot("guard").activity.behaviours - {"fight"}
    assert all(other.reasons for other in others.values())
    assert others["do_duty"].outranked and "but combat comes first" in others["do_duty"].reasons[0].text
    assert not others["flank"].outranked and str(others["flank"].reasons[0].levers[0]).endswith("false (try true)")
    assert others["flee_grenade"].reasons[0].text == "it has noticed no live grenade"


def test_the_phrase_book_names_only_what_exists():
    files = (path for path in Path(sandbox.__file__).parent.rglob("*.py") if path.parent.name != "why")
    blocks = [block for path in files for block in re.split(r"\n(?=class |def )", path.read_text("utf-8"))]
    for entry in {*phrases.ANSWERS, *phrases.CODES, *phrases.QUANTITIES, *phrases.MOMENTS} - {"math.dist"}:
        owner, _, member = entry.rpartition(".")
        heads = (f"class {owner}(", f"class {owner}:") if owner else f"def {member}("
        assert any(re.search(rf"\b{member}\b", block) for block in blocks if block.startswith(heads)), entry
