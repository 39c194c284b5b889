"""The light game's rules, and how its bots play it."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, count, number, pair, switch


class LightRules(Section, key="light"):
    """The rules of the light game, the same for bots and players."""

    node_m: float = number(6, 1, 30, "m", "One node: the unit in which bots judge what is near.")
    warm_up_s: float = number(8, 0, 120, "s", "The lights first appear after this.")
    respawn_s: float = number(6, 0, 120, "s", "A light is back at its shrine this long after it scored.")
    return_s: float = number(10, 1, 120, "s", "A dropped light goes back to its shrine after this.")
    score_s: float = number(2, 0, 30, "s", "A bearer must stay on the goal shrine this long.")
    goal_m: float = number(2.5, 1, 10, "m", "Radius of the goal shrine.")
    reach_m: float = number(1.8, 1, 6, "m", "How near one must be to take, steal or rob.")
    steal_every_s: float = number(2, 0, 30, "s", "Least time that a light stays in a pair of hands before a theft.")
    rob_share: float = number(0.5, 0, 1, "", "Share of its victim's mana that a Rogue robs.")
    rob_every_s: float = number(10, 0, 120, "s", "Nobody is robbed twice within this.")
    restock_s: float = number(12, 0, 120, "s", "Mana or ammunition is back this long after it was taken.")
    calling_weapons: bool = switch(
        False, "Each calling has a first weapon of its own, in place of its class's, from the next spawn."
    )
    rogue_share: float = number(0.25, 0, 1, "", "Share of Rogues, among the bots who join from now on.")
    mage_share: float = number(0.35, 0, 1, "", "The same for Mages, who have no blade. The rest are Knights.")


class Magic(Section, key="magic"):
    """Power-ups and defences in the light game. Full mana is 100."""

    start_mana: float = number(70, 0, 100, "", "Mana at a spawn. A Mage starts full.")
    power_mana: float = number(25, 0, 100, "", "Cost of a power-up.")
    power_m: float = number(7, 1, 40, "m", "Reach of a power-up.")
    power_health: float = number(50, 0, 500, "", "Health that a power-up restores.")
    power_armour: float = number(50, 0, 500, "", "Armour that a power-up restores.")
    defence_mana: float = number(35, 0, 100, "", "Cost of a fire or a whirlwind.")
    defence_s: float = number(20, 1, 120, "s", "How long a fire or a whirlwind lasts.")
    fire_m: float = number(1.6, 0.5, 8, "m", "Radius of a fire.")
    fire_damage: float = number(30, 0, 300, "1/s", "Damage to an enemy in a fire.")
    whirlwind_m: float = number(1.4, 0.5, 8, "m", "Radius of a whirlwind.")
    whirlwind_damage: float = number(20, 0, 300, "1/s", "Damage to an enemy in a whirlwind.")
    whirlwind_roam_m: float = number(2.5, 0, 10, "m", "A whirlwind circles this far from where it was dropped.")
    cast_every_s: float = number(0.8, 0.05, 10, "s", "Least time between two spells.")


class Teamwork(Section, key="light_team"):
    """How a team in the light game shares out its roles."""

    escort_share: float = number(0.5, 0, 1, "", "Share of the bots who escort; the rest take or hold the fortress.")
    rush_chance: float = number(0.15, 0, 1, "", "Chance that a spawning bot rushes the enemy's base, if a rush is due.")
    rush_s: float = number(40, 5, 300, "s", "Longest that a rush lasts.")
    rush_every_s: float = number(75, 0, 600, "s", "Least time between the starts of a team's rushes.")
    hand_over_nodes: float = number(3, 0.5, 30, "nodes", "A teammate this much nearer the light takes over the fetch.")
    plea_s: float = number(6, 1, 60, "s", "A plea for a power-up can be taken up for this long.")
    warning_s: float = number(6, 1, 60, "s", "A warning keeps bearers out of the fortress this long.")


class LightTactics(Section, key="light_bot", per_bot=True):
    """How a bot plays the light game. Nodes and detours are measured along routes."""

    detour_m: float = number(8, 0, 100, "m", "How much farther from its goal a side trip may take a fetcher or bearer.")
    supply_nodes: float = number(3, 0, 30, "nodes", "On a route, it takes needed supplies this near.")
    power_nodes: float = number(3, 0, 30, "nodes", "It powers up a teammate who asks from this near.")
    near_death: float = number(0.25, 0, 1, "×", "Under this share of its health it leaves the light to others.")
    beg_under: float = number(0.6, 0, 1, "×", "It begs for a power-up under this share of its health.")
    beg_every_s: float = number(12, 1, 120, "s", "Least time between its pleas.")
    need: float = number(0.4, 0, 1, "×", "It needs mana or ammunition under this share.")
    real_need: float = number(0.15, 0, 1, "×", "It really needs them under this share.")
    guards: int = count(2, 1, 8, "", "A supply is heavily guarded by this many known enemies.")
    guard_nodes: float = number(2, 0.5, 10, "nodes", "An enemy this near a supply guards it.")
    melee_m: float = number(3, 1, 10, "m", "Melee range: it draws its blade, and a bearer fights anyone.")
    approach_m: float = number(25, 0, 150, "m", "A fetcher attacks a Rogue who is coming its way from this near.")
    seek_s: float = number(4, 0, 30, "s", "It goes after a marked enemy for this long after losing sight of it.")
    teammate_m: float = number(25, 0, 150, "m", "A teammate this near, with no wall between, is in view.")
    escort_nodes: float = number(4, 1, 30, "nodes", "An escort fights the enemies this near the one that it guards.")
    scoring_nodes: float = number(2, 0.5, 10, "nodes", "A bearer this near the goal shrine is about to score.")
    unsafe_by: int = count(2, 1, 8, "", "It warns when the enemies it sees in the fortress outnumber its side by this.")
    warn_every_s: float = number(20, 1, 120, "s", "It does not repeat its team's warning sooner than this.")
    defences: int = count(2, 0, 8, "", "It drops no defence at a shrine where its team has this many.")
    post_s: Pair = pair((3, 7), 0.5, 60, "s", "Time at one post while it keeps watch.")
    scan_s: Pair = pair((0.6, 1.3), 0.1, 20, "s", "Time that it looks one way while it keeps watch.")
