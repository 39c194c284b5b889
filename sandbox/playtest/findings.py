"""Pools the sittings that tested the same thing, and says what their choices show."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from sandbox.config.messages import counted
from sandbox.metrics.statistics import Estimate, binomial_tail, exact_interval
from sandbox.playtest.folder import StoredSitting
from sandbox.playtest.records import Choice, Conditions, Guess, Round, Sitting, tester_key

_BEYOND_CHANCE = 0.05


@dataclass(frozen=True)
class Tally:
    """How often each of some options came up, where chance would favour none."""

    counts: Mapping[str, int]

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def fewest_needed(self) -> int:
        """With fewer, even a clean sweep could be chance."""
        options = len(self.counts)
        return next(total for total in range(1, 100) if options ** (1 - total) < _BEYOND_CHANCE)

    @property
    def too_few(self) -> bool:
        return self.total < self.fewest_needed

    def chance_of(self, option: str) -> float:
        """How often chance gives some option this many: the exact binomial test, with Bonferroni's correction.

        For two options that is the two-sided test.
        """
        options = len(self.counts)
        return min(options * binomial_tail(self.counts[option], self.total, 1 / options), 1.0)

    @property
    def leader(self) -> str:
        return max(self.counts, key=self.counts.__getitem__)

    @property
    def beyond_chance(self) -> list[str]:
        return [option for option in self.counts if self.chance_of(option) < _BEYOND_CHANCE]

    def share(self, option: str) -> Estimate | None:
        return None if self.too_few else exact_interval(self.counts[option], self.total)

    def describe(self, option: str) -> str:
        """As in "10 of 12 (83%; 95% interval 52% to 98%)"."""
        share = self.share(option)
        interval = f" ({share.value:.0%}; 95% interval {share.low:.0%} to {share.high:.0%})" if share else ""
        return f"{self.counts[option]} of {self.total}{interval}"

    def odds(self) -> str:
        if self.too_few:
            return f"It takes at least {self.fewest_needed} to tell anything from chance."
        chance = self.chance_of(self.leader)
        often = f"{chance:.1%}" if chance >= 0.001 else "under 0.1%"
        return f"Chance gives a split this uneven {often} of the time (exact binomial test)."


def preference(presets: Iterable[str], choices: Sequence[Choice]) -> Tally:
    """Choices of "no difference" are left out."""
    chosen = Counter(choice.preferred for choice in choices)
    return Tally({preset: chosen[preset] for preset in presets})


def preference_verdict(presets: Iterable[str], choices: Sequence[Choice]) -> list[str]:
    """Return the finding, then its figures."""
    tally = preference(presets, choices)
    if tally.too_few:
        finding = "Too few to tell."
    elif winners := tally.beyond_chance:
        named = " and ".join(f"“{name}”" for name in winners)
        finding = f"{named} {'is' if len(winners) == 1 else 'are'} preferred, and that is more than chance."
    else:
        finding = "No preference is shown: this could be chance."
    counts = [f"“{name}” {count}" for name, count in tally.counts.items()]
    counts += [f"no difference {ties}"] if (ties := len(choices) - tally.total) else []
    share = [] if tally.too_few else [f"“{tally.leader}” won {tally.describe(tally.leader)}."]
    return [finding, f"Chosen: {', '.join(counts)}.", *share, tally.odds()]


def accuracy(guesses: Sequence[Guess]) -> Tally:
    right = sum(guess.is_person == guess.said_person for guess in guesses)
    return Tally({"right": right, "wrong": len(guesses) - right})


def accuracy_verdict(guesses: Sequence[Guess]) -> list[str]:
    """Return the finding, then its figures."""
    tally = accuracy(guesses)
    if tally.too_few:
        finding = "Too few to tell."
    elif tally.beyond_chance == ["right"]:
        finding = "The bots were told from people more often than chance."
    elif tally.beyond_chance:
        finding = "The bots were told from people, but the wrong way round: they seemed the more human."
    else:
        finding = "The bots were not told from people: this score could be chance."
    return [finding, f"Right guesses: {tally.describe('right')}. Chance gets half.", tally.odds()]


@dataclass
class Study:
    """The sittings that had the same conditions. With none, they are person-or-bot trials."""

    conditions: Conditions | None
    stored: list[StoredSitting] = field(default_factory=list)

    @property
    def title(self) -> str:
        tested = self.conditions
        return f"{tested.scenario}: {' or '.join(tested.presets)}" if tested else "Person or bot"

    @property
    def sittings(self) -> list[Sitting]:
        return [each.sitting for each in self.stored]

    @property
    def rounds(self) -> list[Round]:
        return [played for sitting in self.sittings for played in sitting.rounds]

    @property
    def choices(self) -> list[Choice]:
        return [choice for sitting in self.sittings for choice in sitting.choices]

    @property
    def guesses(self) -> list[Guess]:
        return [guess for sitting in self.sittings for guess in sitting.guesses]

    def finished_rounds(self, preset: str | None = None) -> list[Round]:
        return [played for played in self.rounds if played.seconds is not None and preset in (None, played.preset)]

    def by_tester(self) -> dict[str, "Study"]:
        """Each tester's part, under their name as they first typed it."""
        parts: dict[str, Study] = {}
        for each in self.stored:
            parts.setdefault(tester_key(each.sitting.tester), Study(self.conditions)).stored.append(each)
        return {parts[key].sittings[0].tester: parts[key] for key in sorted(parts)}

    def extent(self) -> str:
        """As in "2 testers, 24 rounds, 1 round cut short, 3 flagged moments"."""
        parts = [counted(len(self.by_tester()), "tester")]
        if self.conditions is None:
            return f"{parts[0]}, {counted(len(self.guesses), 'clip')}"
        parts.append(counted(finished := len(self.finished_rounds()), "finished round"))
        parts += [f"{counted(cut, 'round')} cut short"] if (cut := len(self.rounds) - finished) else []
        return ", ".join([*parts, counted(sum(len(played.flags) for played in self.rounds), "flagged moment")])

    def verdict(self) -> list[str]:
        tested = self.conditions
        return preference_verdict(tested.presets, self.choices) if tested else accuracy_verdict(self.guesses)


def studies_of(stored: Iterable[StoredSitting]) -> list[Study]:
    """Sort sittings into studies, leaving out those in which nothing was played or judged."""
    studies: list[Study] = []
    for each in stored:
        if each.sitting.rounds or each.sitting.guesses or each.sitting.answers:
            study = next((study for study in studies if study.conditions == each.sitting.conditions), None)
            if study is None:
                studies.append(study := Study(each.sitting.conditions))
            study.stored.append(each)
    return studies


def cautions(studies: Sequence[Study]) -> list[str]:
    """Say why studies that look alike were kept apart, and what may differ within one."""
    notes = []
    for number, study in enumerate(studies, 1):
        if len(builds := {sitting.build for sitting in study.sittings}) > 1:
            notes.append(f"Playtest {number} pools {len(builds)} builds of Botfeel, whose bots may differ.")
        for earlier, other in enumerate(studies[: number - 1], 1):
            if study.conditions and other.conditions and (why := _difference(study.conditions, other.conditions)):
                notes.append(f"Playtests {earlier} and {number} are not pooled, because {why}.")
                break
    return notes


def _difference(one: Conditions, other: Conditions) -> str | None:
    if one.scenario != other.scenario or one.presets.keys() != other.presets.keys():
        return None
    for name, values in one.presets.items():
        if differing := sorted(key for key, _ in values.items() ^ other.presets[name].items()):
            return f"“{name}” was played with different values of {differing[0]}"
    if one.round_s != other.round_s:
        return f"their rounds lasted {other.round_s:g} s and {one.round_s:g} s"
    return "they asked for different preferences" if one.prefer != other.prefer else "their scenarios or code differ"
