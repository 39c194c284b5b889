"""The phrase book: words for the questions that behaviours ask. It holds no conditions, which come from their code.

An entry goes by `Class.member`, or by a function's name. What has none is worded from its name, or from the code inside
it. In a phrase, `{0}` is the first argument, `{self}` the owner and `{value}` the answer. `{measure}` and `{limit}` are
the two sides of the comparison that settled it. Keys in brackets at the end are linked beside it.
"""

from collections.abc import Callable

from sandbox.bots.scheduling.cues import Cue
from sandbox.modes.garrison.tunables import LEVELS

ANSWERS: dict[str, tuple[str | None, str | None]] = {
    # What is said when the answer is yes or something, and when it is no or nothing. None leaves it to the code inside.
    "Bot.can_hit": ("{0} is in its firing range", "{0} is {measure} away, and it opens fire only within {limit}"),
    "Bot.is_within": ("{0} is {measure} away, which is within {limit}", "{0} is {measure} away, beyond {limit}"),
    "Bot.clear_to": ("no wall hides {0} from it", "a wall stands between it and {0}"),
    "Bot.holds_position": ("it must hold its spot", "it is free to move"),
    "Bot.is_suppressed": ("bullets are passing close", "few bullets are passing close"),
    "Bot.locked_door": ("{value} is locked", "no locked door is in its way"),
    "Bot.move_goal": ("it is on its way somewhere", "it is not going anywhere"),
    "Bot.order": ("its order is {value}", "it has no order"),
    "Bot.target": ("its target is {value}", "it has no target"),
    "Bot.leaves_alone": ("the rules of the mode have it leave {0} alone", "it may go after {0}"),
    "BotSenses.most_urgent": ("it sees {value}", "it sees no enemy that it has recognised and can fight"),
    "BotSenses.best_clue": ("it has a clue to {value}", "it has no clue left to look into"),
    "BotSenses.contacts": ("it knows of an enemy", "it knows of no enemy"),
    "BotSenses.empty_vehicles": ("it knows of an empty enemy vehicle", "it knows of no empty enemy vehicle"),
    "BotSenses.enemies_in_view": ("it has an enemy in view", "it has no enemy in view"),
    "BotSenses.is_noticing": ("it is still making somebody out", "nothing has caught its eye"),
    "BotSenses.is_threatened": ("it sees an enemy or was just hurt", "it sees no enemy and was not just hurt"),
    "BotSenses.is_quiet_for": ("all has been quiet for {0} s", "it has fought or seen an enemy in the last {0} s"),
    "BotSenses.has_had_enough": ("it is under fire that it has not answered", "it is not under unanswered fire"),
    "BotSenses.live_grenade": ("it has noticed a live grenade", "it has noticed no live grenade"),
    "BotSenses.deadly_place": ("a killing ground lies ahead", "no killing ground lies ahead"),
    "BotSenses.can_see": ("it can see {0}", "it cannot see {0}"),
    "BotWeapons.is_empty": ("it is out of ammunition", "it still has ammunition"),
    "BotWeapons.chosen": ("it has chosen a weapon", "it has not chosen a weapon"),
    "BotWeapons.can_hurt_vehicles": ("it has a weapon for vehicles", "it has no weapon for vehicles"),
    "BotWeapons.could_hit": ("it could hit {0} from here", "none of its weapons is worth firing at {0} from here"),
    "BotMap.is_in_leash": (
        "{0} is within the leash of its post",
        "{0} is {measure} from its post, outside its leash of {limit}",
    ),
    "BotMap.post": ("it defends a post", "it defends no post"),
    "BotTools.in_use": ("it is busy with a tool", "it is not using a tool"),
    "BotTools.job": ("it is at work", "it is not at work"),
    "BotTools.can_hack": ("it can hack {0}", "{0} is nothing that it can hack"),
    "BotTools.can_mend": ("it can mend {0}", "{0} needs no mending that it can give"),
    "Actor.vehicle": ("it is in {value}", "it is on foot"),
    "Contact.full": ("it has recognised {self}", "{self} is out of its sight"),
    "Contact.visible": ("{self} is in view", "{self} is out of view"),
    "Contact.passed_by": ("it chose to pass {self} by", "it has not passed {self} by"),
    "runs_errands": ("its order leaves it free", "its order leaves no room for errands"),
    "Grudge.killer": ("it bears {value} a grudge", "it bears no grudge"),
    "MotorPool.damaged": ("a vehicle of its side is damaged", "no vehicle of its side is damaged"),
    "MotorPool.wanting_crew": ("a vehicle of its side wants a crew", "no vehicle of its side wants a crew"),
    "Patients.medic_near": ("{value} is coming to mend it", "no medic that is coming to it is near"),
    "Patients.seen_by": ("it sees a hurt comrade", "it sees no hurt comrade"),
    "SuitChoice.undecided": ("it has had news of the enemy", "it has had no news that calls for another suit"),
    "Body.heavy": ("it wears an exosuit", "it wears no exosuit"),
    "Body.hurt_by_blast": ("a blast was what last hurt it", "no blast has just hurt it"),
    "Body.reloading": ("it is reloading", "it is not reloading"),
    "BotMap.consoles": ("the map has a console", "the map has no console"),
    "BotMap.terminals": ("the map has a terminal", "the map has no terminal"),
    "BotTools.can_reach": ("{0} is within its reach", "{0} is out of its reach"),
    "Briefing.player": ("the director has sent it at {value}", "the director has sent it at nobody"),
    "Firefight.is_held_back": ("it holds back from a place where comrades keep dying (`caution.wait_s`)", None),
    "Firefight.wary": ("it is wary in this fight (`caution.chance`)", "it is not wary in this fight"),
    "Guard.lead": ("it has something to look into", "it has nothing to look into"),
    "MotorPool.driverless": ("a vehicle has no driver", "no vehicle is free"),
    "MotorPool.open_seat": ("{0} has a free seat for a {1}", "{0} has no free seat for a {1}"),
    "MotorPool.pads": ("the map has a vehicle terminal", "the map has no vehicle terminal"),
    "Pledge.answered": ("it has said VVY", "it has yet to say VVY"),
    "Trip.unloading": ("the driver is unloading", "the driver is not unloading"),
    "Trip.waited": ("the driver has done waiting for passengers", "the driver is waiting for passengers"),
    "_comrade_is_at_it": ("a comrade is already hacking {1}", "no comrade is hacking {1}"),
    "_crosses": ("its route crosses the killing ground", "its route misses the killing ground"),
    "_leader": (None, "it has no leader to keep up with"),
    "_is_shelled": ("it is being shelled", "it is not being shelled"),
    "_is_at_an_errand": ("it is at an errand", "it is not at an errand"),
    "is_still": ("{0} is standing", "{0} is moving"),
    "pledge_of": ("it has promised to help a comrade", "it has answered no comrade's call"),
}

_KINDS = ("a soldier", "an exosuit", "a vehicle", "an aircraft")
_CLUES = ("a glimpse", "a sound", "a tracer", "a hit", "a report", "where it last saw it", "a touch")

CODES: dict[str, Callable[[int], str]] = {
    # What a number that stands for something says.
    "Actor.seat": lambda seat: f"it is {'not ' * (seat != 0)}the driver",
    "Contact.cause": lambda cause: f"its clue to {{self}} is {_CLUES[cause]}",
    "Contact.kind": lambda kind: f"it takes {{self}} for {_KINDS[kind]}",
    "Guard.level": lambda level: f"its alert level is {LEVELS[level]}",
}

QUANTITIES: dict[str, tuple[str, str]] = {
    # A number's name, and its unit.
    "Bot.distance": ("its distance from {0}", "m"),
    "Bot.in_state_s": ("its time in this state", "s"),
    "Bot.now": ("the fight's time", "s"),
    "BotSenses.unanswered_s": ("its time under fire without shooting back", "s"),
    "health_share": ("the share of its health that {0} has left", ""),
    "Contact.distance": ("its distance from {self}", "m"),
    "Order.kind": ("its order", ""),
    "math.dist": ("the distance from {0} to {1}", "m"),
}

MOMENTS: dict[str, str] = {
    # What happened at a time.
    "Body.hurt_at": "it was hurt",
    "BotSenses.last_shot_at_me": "it was shot at",
    "Contact.hit_me_at": "{self} hit it",
    "Contact.seen_at": "it saw {self}",
    "Contact.sensed_at": "it sensed {self}",
    "WaitAtDoor._hopeful_at": "it had reason to hope for a hacker",
    "Passage.driven_at": "the driver was there",
    "LastPull.at": "it took a vehicle from a terminal",
}

MISSING_CUES: dict[Cue, str] = {
    Cue.ENEMY_IN_VIEW: "it sees no enemy that it has recognised",
    Cue.CLUE: "it has no clue left to look into",
    Cue.ENEMY_KNOWN: "it knows of no enemy",
    Cue.ARMOUR_KNOWN: "it knows of no enemy vehicle or exosuit",
    Cue.EMPTY_VEHICLE: "it sees no empty enemy vehicle",
    Cue.INCOMING_ROCKET: "it sees no rocket coming",
    Cue.AT_WORK: "it is not hacking, mending or using anything",
    Cue.LIVE_GRENADE: "it has noticed no live grenade",
    Cue.UNANSWERED_FIRE: "it is not under fire that it has failed to answer",
    Cue.KILLING_GROUND: "it is not heading for a place where comrades keep dying",
}
