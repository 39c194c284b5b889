"""The regular stand-in against one basic bot."""

from tests.support import stage


def wins(distance, facing, order, seed):
    run = stage(
        f"""
        map: {{size: [120, 80]}}
        stand_in: regular
        actors:
          - {{name: you, team: TR, control: player, at: [40, 40], facing: {facing}, order: {order}}}
          - {{name: bot, team: NC, at: [{40 + distance}, 40], facing: 180}}
        """,
        seed,
    )
    while run["you"].body.alive and run["bot"].body.alive and run.match.time < 20:
        run.step()
    return run["you"].body.alive and not run["bot"].body.alive


def test_a_decent_player_wins_most_fair_fights_but_not_all():
    assert 0.7 * 100 <= sum(wins(30, 0, "null", seed) for seed in range(100)) <= 0.9 * 100


def test_a_player_who_stands_close_with_her_back_turned_mostly_loses():
    assert sum(wins(5, 180, "hold", seed) for seed in range(40)) <= 0.2 * 40
