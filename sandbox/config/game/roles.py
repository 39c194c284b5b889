"""What support soldiers, exosuits and veterans do that others do not."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import count, number, switch


class Mending(Section, key="mend", per_bot=True):
    """Healing and armour repair, by a bot whose skills allow it."""

    under: float = number(
        0.8, 0, 1, "×", "Unasked, it mends health or armour under this share.", veteran=0.55, commander=0.55
    )
    range_m: float = number(
        25, 0, 100, "m", "It goes this far to a hurt comrade that it sees.", veteran=10, commander=10
    )
    lull_s: float = number(
        1.5, 0, 60, "s", "It mends only this long after it saw an enemy or was hit.", veteran=6, commander=6
    )
    chase_s: float = number(10, 1, 60, "s", "It gives up on a patient that it has not reached in this time.")
    wait_m: float = number(15, 0, 60, "m", "It stands still for a medic who is on the way and this near.")


class MaxSuit(Section, key="suit", per_bot=True):
    """How an exosuit chooses between its anti-infantry, anti-vehicle and anti-air suits."""

    memory_s: float = number(60, 1, 600, "s", "A warning or a death sways the choice this long.")
    terminal_m: float = number(50, 0, 300, "m", "It walks this far to a terminal to change suit.")
    keep_s: float = number(20, 0, 300, "s", "Least time between two visits to a terminal.")
    dodge: bool = switch(False, "It sidesteps a rocket that it sees coming.")
    dodge_after_s: float = number(0.2, 0, 2, "s", "A rocket flies this long before it is noticed.")
    dodge_m: float = number(3, 1, 10, "m", "Length of the sidestep.")


class Vengeance(Section, key="attitude", per_bot=True):
    """Grudges and rage."""

    enabled: bool = switch(False, "It remembers who killed it.", veteran=True, commander=True)
    hunt_chance: float = number(0.7, 0, 1, "", "Chance to hunt its killer when calm; full rage makes it certain.")
    hunt_m: float = number(150, 0, 1000, "m", "It hunts only if it respawns this near the place.")
    hunt_s: float = number(45, 1, 600, "s", "It gives up the hunt this long after it respawned.")
    search_m: float = number(18, 2, 60, "m", "It first searches this far about where it last knew the killer to be.")
    killer_weight: float = number(4, 1, 20, "×", "How much more pressing a target its killer is.")
    rage_per_death: float = number(0.34, 0, 1, "", "Rage, out of 1, from each further death without revenge.")
    rage_accuracy: float = number(1.6, 1, 5, "×", "Accuracy at full rage.")
    rage_recoil: float = number(0.5, 0, 1, "×", "Recoil at full rage.")
    rage_aggression: float = number(2.5, 1, 10, "×", "Full rage divides the range that it closes to by this.")
    calm_streak: int = count(3, 1, 50, "", "Kills in a row that calm it.")
    capture_m: float = number(60, 0, 300, "m", "Being this near a console that its side captures calms it.")
