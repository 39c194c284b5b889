import math
from collections import Counter

from sandbox.match.inputs import Act, Tune
from tests.support import fight

FRONT = """
map:
  size: [300, 200]
  objects:
    - {kind: spawn, at: [10, 100], owner: TR, site: none}
    - {kind: console, name: home, at: [30, 100], owner: TR}
    - {kind: console, name: near, at: [170, 60], owner: NC}
    - {kind: console, name: far, at: [280, 170], owner: NC}
mode: conquest
teams: {TR: 20}
actors: [%s]
script: [%s]
"""
PLAYER = "{name: you, team: TR, control: player, at: [10, 10]}"


def orders(run):
    """How many bots are sent to do what at which console."""
    consoles = run.world.consoles
    return Counter(
        (bot.order.kind, min(consoles, key=lambda console: math.dist(console.at, bot.order.at)).name)
        for bot in run.match.bot_manager.bots.values()
        if bot.order
    )


def test_each_empire_has_one_ace_among_every_class():
    classes = Counter(actor.class_name for actor in fight(FRONT % ("", ""), 0.1).world.actors)
    assert classes["ace"] == 1 and len(classes) == 8


def test_the_ace_splits_the_force_and_says_so():
    run = fight(FRONT % ("", ""), 1)
    assert orders(run) == {("attack", "near"): 14, ("attack", "far"): 5, ("defend", "home"): 1}
    (chat,) = run.events("chat")
    assert run[chat.actor].class_name == "ace" and chat.text == "Attack near with 14, attack far with 5."


def test_the_ace_sends_a_rescue_to_a_hacked_base():
    thief = "{name: thief, team: NC, class: hacker, control: dummy, at: [31, 100], invulnerable: true}"
    blind = {"hack.console_s": 1, "vision.range_m": 1}
    run = fight(FRONT % (thief, "{t: 0, actor: thief, use: home}"), 2, tunables=blind)
    assert orders(run)["defend", "home"] == 9
    assert "defend home with 9" in run.events("chat")[-1].text


def test_the_ace_advises_until_the_player_commands_then_defers_until_she_stops():
    run = fight(FRONT % (PLAYER, ""), 1)
    assert "attack near" in run.first("chat", kind="advice").text
    run.step(Act("attack", 275, 168))
    assert orders(run.run(30)) == {("attack", "far"): 20}
    assert [chat.kind for chat in run.events("chat") if chat.t >= 1 and chat.actor != "you"] == ["defer"]
    run.step(Act("release"))
    assert orders(run.run(1))["attack", "near"] > 0


def test_the_ace_leaves_a_scenarios_orders_alone():
    run = fight(FRONT % ("{name: post, team: TR, at: [50, 20], order: {defend: [50, 20]}}", ""), 3)
    assert run.bot("post").order.at == (50, 20)


def test_attackers_of_one_objective_spread_over_approaches():
    def spread(tunables):
        run = fight(FRONT % ("", ""), 22, tunables={"command.second_front": 0, "command.garrison": 0, **tunables})
        near = (
            next((r for r in run.trace(a.name) if math.dist((r.x, r.y), (170, 60)) < 55), None)
            for a in run.world.actors
        )
        bearings = [math.degrees(math.atan2(60 - row.y, 170 - row.x)) for row in near if row]
        return max(bearings) - min(bearings)

    assert spread({}) > 70 > spread({"duty.approach_deg": 0})


def test_bots_leave_as_players_join_the_ace_last_and_come_back_as_they_go():
    players = ", ".join(f"{{name: p{n}, team: TR, control: dummy, joined: false}}" for n in range(20))
    joins = ", ".join(f"{{t: {1 if n < 19 else 3}, actor: p{n}, join: true}}" for n in range(20))
    run = fight(FRONT % (players, joins + ", {t: 5, actor: p0, leave: true}, {t: 5, actor: p1, leave: true}"), 2)

    def bots():
        return [bot.actor.class_name for bot in run.match.bot_manager.bots.values()]

    assert bots() == ["ace"]
    run.run(2)
    assert bots() == []
    run.run(2)
    assert len(bots()) == 2 and bots()[0] == "ace"


def test_the_population_and_the_class_mix_can_be_dialled_mid_fight():
    run = fight(FRONT % ("", ""), 1)
    run.step(Tune("mix.av", 100), Tune("population.scale", 2))
    classes = Counter(actor.class_name for actor in run.run(1).world.actors)
    assert classes.total() == 40 and classes["av"] > 15


def test_the_ace_tries_elsewhere_when_an_attack_gets_nowhere():
    run = fight(FRONT % ("", ""), 14, tunables={"command.patience_s": 10, "command.review_s": 4})
    assert [chat.text.split(" with")[0] for chat in run.events("chat")] == ["Attack near", "Attack far"]


def test_a_hacker_on_its_way_to_a_console_takes_a_terminal_that_it_passes():
    run = fight(
        """
        map:
          size: [100, 40]
          walls: [{from: [0, 22], to: [32, 22]}]
          objects:
            - {kind: console, name: far, at: [75, 10], owner: NC}
            - {kind: terminal, name: near, at: [45, 30], owner: NC}
        actors: [{name: hacker, team: TR, class: hacker, at: [10, 10]}]
        """,
        12,
    )
    assert "far is not ours" in run.first("state").why
    assert run.first("hack").object == "near"
