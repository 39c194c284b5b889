"""The garrison's settings."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, count, number, pair

_LEVELS: dict[str, dict[str, float | None]] = {
    "calm": {"pace": 0.3, "keenness": 1, "extra_fov_deg": 0, "ready_s": 0.9, "cool_s": None},
    "suspicion": {"pace": 0.22, "keenness": 1.2, "extra_fov_deg": 15, "ready_s": 0.5, "cool_s": 20},
    "threat": {"pace": 0.5, "keenness": 1.5, "extra_fov_deg": 40, "ready_s": None, "cool_s": 25},
    "combat": {"pace": 0.9, "keenness": 1.5, "extra_fov_deg": 40, "ready_s": None, "cool_s": 8},
}
LEVELS = tuple(_LEVELS)
CALM, SUSPICION, THREAT, COMBAT = range(4)


class AlertLevel(Section, key="alert", entries=_LEVELS):
    """What each alert level does to a guard."""

    pace: float = number(1, 0.1, 1, "×", "Speed on its rounds and in a search.")
    keenness: float = number(1, 0.2, 4, "×", "Scales its hearing, and its speed of recognition.")
    extra_fov_deg: float = number(0, 0, 180, "°", "Widens its cone.")
    ready_s: float = number(0, 0, 5, "s", "Time to ready its weapon, when it is startled from this level.")
    cool_s: float = number(0, 1, 600, "s", "With nothing new for this long, it drops a level.")


class Stealth(Section, key="stealth"):
    """What gives an intruder away."""

    footsteps_m: float = number(12, 0, 60, "m", "How far off running feet are heard; slower feet carry less.")
    crouched_steps: float = number(0.2, 0, 1, "×", "Scales that, when crouched.")
    moving_seen: float = number(1.5, 1, 5, "×", "How much sooner a running intruder is recognised.")
    crouched_seen: float = number(0.5, 0.1, 1, "×", "Speed of recognising a crouched one.")
    glimpse: float = number(0.3, 0.05, 1, "", "Share of a recognition that leaves a guard suspicious.")
    stone_m: float = number(16, 0, 60, "m", "How far off a thrown stone is heard.")
    throw_m: float = number(25, 2, 80, "m", "The longest throw of a stone.")
    scream_m: float = number(25, 0, 100, "m", "How far off a guard who is shot dead is heard.")
    faint: float = number(0.2, 0, 1, "", "A small sound in this outer share of its reach draws only a look.")
    loud_m: float = number(20, 0, 100, "m", "A shot, blast or scream this near goes straight to threat.")
    repeats: int = count(3, 2, 20, "", "So many small disturbances raise suspicion to threat.")
    repeat_gap_s: float = number(1.5, 0.2, 20, "s", "Disturbances nearer together than this count as one.")
    corpse_m: float = number(45, 0, 150, "m", "How far off a corpse is noticed.")
    change_m: float = number(25, 0, 150, "m", "How far off an opened door or a missing item is noticed.")
    witness_m: float = number(6, 0, 50, "m", "A comrade who falls this near is noticed, even from behind.")


class Signalling(Section, key="signal"):
    """How far the guards' signals carry."""

    shout_m: float = number(35, 0, 150, "m", "Reach of a shout.")
    speech_m: float = number(8, 1, 50, "m", "Reach of quiet speech, and of the sound from a radio.")
    wave_m: float = number(50, 0, 150, "m", "How far off a guard is seen to wave, run or struggle.")
    whistle_m: float = number(55, 0, 200, "m", "Reach of a whistle.")
    flare_m: float = number(120, 0, 500, "m", "How far off a flare is seen, over any wall.")
    alarm_m: float = number(45, 0, 200, "m", "Reach of an alarm's bell.")
    siren_m: float = number(120, 0, 500, "m", "Reach of a siren.")
    light_m: float = number(70, 0, 200, "m", "How far off an alarm light or a searchlight's catch is seen.")
    ring_s: float = number(15, 1, 300, "s", "How long an alarm rings.")
    sweep_s: float = number(12, 2, 120, "s", "Time for a searchlight to sweep there and back.")
    beam_m_s: float = number(12, 1, 100, "m/s", "How fast a searchlight follows an intruder.")
    delay_s: float = number(0.35, 0, 5, "s", "From a discovery to the call. A guard who dies in it tells nobody.")
    repeat_s: float = number(4, 1, 60, "s", "Time before a guard makes the same call again.")


class Guarding(Section, key="guard", per_bot=True):
    """What guards decide."""

    area_m: float = number(8, 0, 100, "m", "A patrol with no route walks this far about its post.")
    pause_s: Pair = pair((3, 6), 0, 60, "s", "Its stop at each place.")
    scan_deg: float = number(25, 0, 180, "°", "A guard at its post looks this far to each side.")
    search_s: Pair = pair((6, 10), 0, 120, "s", "Time spent searching, or waiting for further signs.")
    search_m: float = number(7, 1, 40, "m", "How far about the place a search goes.")
    gather_s: float = number(5, 0, 60, "s", "The longest wait for backup to close up.")
    together_m: float = number(14, 4, 60, "m", "A guard with no comrade this near is alone. Elites stay within it.")
    fetch_chance: float = number(0.35, 0, 1, "", "Chance that a lone patrol with no radio runs for help.")
    hide_chance: float = number(0.2, 0, 1, "", "Chance that a lone patrol or a non-combatant hides instead.")
    help_m: float = number(120, 0, 500, "m", "It runs no farther than this to an ally.")
    switch_m: float = number(25, 0, 100, "m", "It runs no farther than this to an alarm; an elite, half as far.")
    wounded: float = number(0.5, 0, 1, "", "Share of its health below which it is wounded.")
    outgunned: int = count(2, 2, 8, "", "A guard in no squad flees from so many enemies in view.")
    losses: int = count(2, 1, 50, "", "A squad retreats after so many losses.")
    hide_s: float = number(20, 1, 300, "s", "Time spent in hiding, or with the allies that it retreated to.")
    trapped_m: float = number(7, 0, 50, "m", "A hiding guard is trapped by an enemy this near.")
    sniper_keenness: float = number(1.5, 1, 4, "×", "Scales a sniper's hearing, and its speed of recognition.")
    cover_m: float = number(25, 2, 60, "m", "How far a fleeing guard runs for cover.")
    scan_s: float = number(9, 1, 60, "s", "Time that a guard at its post takes to look from side to side and back.")
    file_m: float = number(2.2, 0.8, 10, "m", "Gap between guards who patrol in file.")
