"""Nothing new is acted on sooner than a person could."""

import numpy as np
import pytest

from tests.support import stage

SEEDS = range(1, 31)
SCENE = """
    map: {size: [100, 60], walls: [{from: [40, 40], to: [70, 40]}]}
    actors:
      - {name: bot, team: TR, class: vet, at: [50, 30], order: hold, invulnerable: true}
      - {name: mark, team: NC, control: dummy, at: %s, invulnerable: true}
    script: [%s]
    """
NEWS = {
    "wound": (SCENE % ("[5, 30]", "{t: 1, actor: mark, fire_at: bot, shots: 1}"), {"hearing.sharpness": 0}),
    "sound": (SCENE % ("[45, 45]", "{t: 1, actor: mark, fire_at: [0, 45], shots: 1}"), {}),
    "sight": (SCENE % ("[60, 45]", "{t: 1, actor: mark, place: [55, 32]}"), {"recognition.close_s": 0}),
    "report": (SCENE % ("[45, 45]", ""), {}),
}


def delays(news, tunables=None):
    """From the bot's sensing it to its first change of state, and to the first move of its view."""
    (text, needed), found = NEWS[news], []
    for seed in SEEDS:
        run = stage(text, seed, needed | {"vision.tracer_m": 0} | (tunables or {})).run(0.9)
        if news == "report":
            run.match.bot_manager.senses.tell(run["bot"], None, run["mark"].handle, run["mark"].at)
        while run["bot"].body.facing == 0 and run.world.time < 3:
            run.step()
        sensed, acted = run.first("spot").t, run.events("state")[1].t
        found.append((acted - sensed, run.world.time - sensed))
    return np.array(found)


@pytest.mark.parametrize("news", NEWS)
def test_a_reaction_takes_a_fifth_of_a_second_or_more(news):
    times = delays(news)
    assert times.min() >= 0.2 - 1e-9 and np.median(times) < 0.4
    assert np.median(delays(news, {"reaction.least_s": 0, "reaction.extra_s": 0})) < 0.16


def test_reaction_times_are_skewed_to_the_slow_side():
    times = delays("wound", {"reaction.extra_s": 0.3})[:, 0]
    assert times.max() - np.median(times) > 1.5 * (np.median(times) - times.min())


def test_a_flinch_waits_too():
    text = """
        map: {size: [60, 60]}
        actors:
          - {name: bot, team: TR, at: [30, 30], order: hold}
          - {name: pal, team: TR, control: dummy, at: [32, 30]}
          - {name: mark, team: NC, control: dummy, at: [32, 15]}
        script: [{t: 0.5, actor: mark, fire_at: pal, shots: 20}]
        """
    for seed in range(1, 6):
        run = stage(text, seed, {"chaos.flinch_chance": 1, "hearing.sharpness": 0, "vision.tracer_m": 0}).run(3)
        assert run.first("flinch").t - run.first("death").t >= 0.2


def test_a_stream_of_news_does_not_stop_a_bot_from_acting():
    run = stage(NEWS["report"][0], tunables={"memory.refresh_s": 0.2, "reaction.least_s": 0.4})
    while run.world.time < 3:
        run.match.bot_manager.senses.tell(run["bot"], None, run["mark"].handle, run["mark"].at)
        run.run(0.25)
    assert run.first("state", to="investigate/look").t < 1.5
