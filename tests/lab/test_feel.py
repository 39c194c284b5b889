import json

import pytest

from sandbox.lab import promises

QUICK = "reaction.least_s=0", "reaction.extra_s=0", "turn.flick_s=0.05"


@pytest.fixture
def few_seeds(monkeypatch):
    """Runs only the named fights, on fewer seeds."""

    def keep(seeds, *names):
        fights = {name: fight._replace(seeds=seeds * (name in names)) for name, fight in promises.TEST_FIGHTS.items()}
        monkeypatch.setattr(promises, "TEST_FIGHTS", fights)

    return keep


def test_the_defaults_keep_all_five_promises(botfeel):
    result = botfeel("feel", "--jobs", "1")
    assert result.code == 0, result.out
    assert result.out.count("kept") == 5 and result.out.count("95% CI") == 8


@pytest.mark.parametrize(
    ("promise", "check", "fights", "sets"),
    [
        (0, 0, ["fair"], ["aim.accuracy=5", "recognition.medium_s=0", "aim.reaction_s=0", "tracking.lag_s=0", *QUICK]),
        (1, 0, ["point blank"], ["aim.accuracy=0.1"]),
        (1, 1, ["point blank"], ["aim.reaction_s=2", "recognition.close_s=3"]),
        (2, 0, ["far"], ["aim.accuracy=5", "aim.recoil=0"]),
        (3, 0, ["player bursts", "player spray"], ["aim.recoil=0"]),
        (3, 1, ["bot bursts", "bot spray"], ["aim.burst_shots=100"]),
        (4, 0, ["walk up"], ["vision.fov_deg=360"]),
        (4, 1, ["from behind", "head on"], ["vision.fov_deg=360", "aim.trigger_deg=0.5", "aim.reaction_s=0.6", *QUICK]),
    ],
)
def test_a_tunable_can_break_each(botfeel, few_seeds, promise, check, fights, sets):
    few_seeds({"fair": 12, "from behind": 20}.get(fights[0], 2), *fights)
    result = botfeel("feel", "--jobs", "1", "--json", *(word for text in sets for word in ("--set", text)))
    broken = json.loads(result.out.splitlines()[promise])
    assert result.code == 1 and not broken["kept"]
    assert broken["checks"][check]["value"] is not None and not broken["checks"][check]["holds"]
