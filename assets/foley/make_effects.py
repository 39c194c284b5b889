"""Writes every clip in sounds/ that is not speech."""

import numpy as np
from studio import (
    RNG,
    after,
    band,
    burst,
    clock,
    driven,
    noise,
    outdoors,
    ring,
    save,
    struck,
    sweep,
    swell,
    together,
    tone,
)

SIZES = {"pistol": 0.7, "rifle": 1.0, "heavy": 1.3, "shotgun": 1.9, "sniper": 2.5, "cannon": 4.6}
SAW = [1 / n for n in range(1, 13)]
REED = (1, 0, 0.35, 0, 0.15)


def report(style, size):
    """A shot in one of the three styles that a team can have."""
    deep = size**-0.5
    if style == "crack":
        parts = burst(1400 * deep, 8000, 0.012 * size), burst(250 * deep, 1800 * deep, 0.028 * size) * 0.7
        return together(*parts, sweep(260 * deep, 110 * deep, 0.02 * size) * 0.5)
    if style == "thump":
        parts = burst(500, 3500, 0.008 * size) * 0.7, burst(90 * deep, 800 * deep, 0.04 * size)
        return together(*parts, sweep(210 * deep, 75 * deep, 0.04 * size) * 0.8, ring(0.07, 1730 * deep, 2590) * 0.16)
    zap = together(*(sweep(start * deep, 330 * deep, 0.042 * size, (1, 0.3, 0.25)) for start in (2900, 3150)))
    return together(zap * 0.5, burst(3000, 9000, 0.01 * size) * 0.3, sweep(200, 90 * deep, 0.025 * size) * 0.3)


def shots():
    for style in ("crack", "thump", "zap"):
        for family, size in SIZES.items():
            wave = report(style, size)
            if family == "shotgun":
                pump = after(0.3, together(burst(900, 4000, 0.012), after(0.09, burst(700, 3000, 0.015))))
                wave = together(wave, burst(300, 4500, 0.05) * 0.7, pump * 0.2)
            yield f"shot-{family}-{style}", outdoors(driven(wave, 1.5), 0.06 * size, 0.1 + 0.03 * size)
        yield f"shot-rocket-{style}", outdoors(together(report(style, 1.7), burst(500, 3200, 0.17, 0.06)), 0.15, 0.15)
    yield "throw", together(ring(0.02, 2900, 4300) * 0.6, after(0.05, swell(noise(0.22, 400, 1400)) * 0.5))
    yield "blade", together(swell(noise(0.16, 1200, 5000)), after(0.07, ring(0.07, 3100, 4700) * 0.4))


def blast(size):
    debris = [after(RNG.uniform(0.15, 0.9) * size, burst(900, 5000, 0.008) * RNG.uniform(0.02, 0.1)) for _ in range(22)]
    body = burst(300, 5000, 0.04), burst(90, 900, 0.16 * size), burst(30, 170, 0.38 * size, 0.01) * 0.8
    return outdoors(driven(together(*body, sweep(120, 38, 0.16 * size), *debris), 2), 0.2 * size, 0.2)


def notes(gap_s, decay_s, *hertz):
    return together(*(after(n * gap_s, sweep(note, note, decay_s, REED)) for n, note in enumerate(hertz)))


def clack(hertz):
    return together(
        burst(hertz, hertz * 4, 0.009), ring(0.02, hertz * 1.3, hertz * 2.9) * 0.5, sweep(240, 150, 0.015) * 0.4
    )


def door(start, end):
    motor = tone(np.linspace(start, end, len(clock(0.42))), SAW)
    return together(swell(motor + noise(0.42, 1200, 5000) * 0.5) * 0.5, after(0.4, clack(end * 2)))


def scream():
    t = clock(0.7)
    throat = (
        tone((430 - 330 * (t - 0.2) ** 2 / 0.5) * (1 + noise(0.7, 8, 60) * 0.06), SAW) + noise(0.7, 500, 4000) * 0.12
    )
    return swell(band(throat, 700, 1300) + band(throat, 2500, 3100) * 0.6)


def others():
    yield "blast", blast(0.8)
    yield "blast-large", blast(1.4)
    yield "hit-body", together(burst(150, 1100, 0.022), sweep(190, 90, 0.03) * 0.7)
    yield "hit-metal", together(burst(1500, 7000, 0.006), ring(0.06, 870, 1490, 2330, 3710))
    yield "fall", together(burst(70, 500, 0.05), after(0.13, burst(60, 400, 0.06) * 0.7), after(0.2, clack(800) * 0.2))
    yield "door-open", door(110, 190)
    yield "door-shut", door(190, 100)
    yield "hatch", together(clack(260), after(0.1, clack(170)))
    yield "hack-start", notes(0.06, 0.02, 1320, 990, 1480, 1110)
    yield "hack-done", notes(0.09, 0.05, 880, 1320)
    yield "hack-abort", notes(0.09, 0.04, 440, 311)
    yield "capture", notes(0.16, 0.16, 392, 523, 659, 784)
    yield "pickup", together(clack(700) * 0.6, after(0.04, notes(0.07, 0.04, 660, 990)))
    yield "cast", swell(tone(np.geomspace(300, 1500, len(clock(0.45))), REED) + noise(0.45, 2000, 6000) * 0.4)
    yield "own-hit", sweep(2100, 1900, 0.014, (1, 0.4))
    yield "own-kill", notes(0.06, 0.05, 1568, 2093)
    yield "own-hurt", driven(together(sweep(170, 60, 0.07), burst(200, 1500, 0.03) * 0.8), 2)
    yield "own-death", together(sweep(220, 45, 0.3, REED), burst(60, 500, 0.15), ring(0.3, 3400) * 0.04)
    yield "own-unload", together(clack(1100), after(0.1, swell(noise(0.13, 900, 3000)) * 0.25))
    yield "own-load", together(clack(600), after(0.1, clack(1300) * 0.8))
    yield "own-draw", together(swell(noise(0.12, 500, 2500)) * 0.3, after(0.1, clack(900)))
    yield "footsteps", together(burst(90, 700, 0.018), after(0.035, burst(700, 3500, 0.02) * 0.25))
    yield "stone", together(*(after(at, clack(750) * loud) for at, loud in ((0, 1), (0.16, 0.5), (0.26, 0.25))))
    yield "scream", scream()
    yield "whistle", swell(tone(2750 + 170 * np.sin(clock(0.8) * 2 * np.pi * 31)) + noise(0.8, 2200, 3600) * 0.3)
    yield "flare", together(report("thump", 1.2), struck(noise(1.6, 2000, 7000), 0.45, 0.1) * 0.4)
    yield "searchlight", together(clack(200), struck(tone(clock(0.8) * 0 + 100, SAW), 0.2, 0.03) * 0.5)
    yield "cut", together(clack(1700), after(0.03, sweep(900, 80, 0.08, SAW) * 0.5))


def signals():
    yield "smoke", together(clack(500), after(0.04, struck(noise(1.8, 1500, 7000), 0.6, 0.08) * 0.5))
    yield "squelch", together(clack(1500) * 0.4, after(0.03, struck(noise(0.2, 900, 3200), 0.07, 0.01) * 0.6))


def loops():
    """Each tone makes a whole number of turns, so there is no seam."""
    t = clock(2)

    def hum(hertz, harmonics=SAW):
        return tone(t * 0 + hertz, harmonics)

    def beat(hertz):
        return 0.5 + 0.5 * np.sin(2 * np.pi * hertz * t)

    for name, revs in (("idle", 1), ("fast", 2)):
        yield f"loop-wheels-{name}", hum(47 * revs) + noise(2, 120, 600 * revs) * beat(23.5 * revs) * 0.45
        clatter = noise(2, 700, 2600) * beat(9) ** 6 * (revs - 1) * 0.3
        yield f"loop-tracks-{name}", hum(31 * revs) + noise(2, 60, 330 * revs) * beat(15.5 * revs) * 0.7 + clatter
        yield f"loop-hover-{name}", hum(82 * revs, REED) + hum(85 * revs, REED) * 0.6 + noise(2, 400, 900 * revs) * 0.15
        yield (
            f"loop-jet-{name}",
            noise(2, 110, 800 * revs) + hum(700 + 650 * revs, (1, 0.3)) * 0.08 + hum(60 * revs) * 0.3,
        )
    bell = together(*(after(n / 16, ring(0.09, 1040, 1710, 2830)) for n in range(64)))
    yield "loop-alarm", bell[len(t) : 2 * len(t)]
    yield "loop-siren", tone(640 - 230 * np.cos(2 * np.pi * clock(4) / 4), (1, 0.5, 0.4, 0.15, 0.1))


def light_weapons():
    yield (
        "bow",
        together(burst(900, 4000, 0.008), sweep(190, 120, 0.06, REED) * 0.7, swell(noise(0.14, 1500, 4500)) * 0.2),
    )
    yield "spell", together(burst(200, 1800, 0.09, 0.02), sweep(420, 980, 0.07, REED) * 0.35)


if __name__ == "__main__":
    for name, wave in (*shots(), *others(), *loops(), *signals(), *light_weapons()):
        save(name, wave)
