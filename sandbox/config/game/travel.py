"""How a bot gets from place to place."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, number, pair, switch


class Steering(Section, key="steer", per_bot=True):
    """Following a route among walls and comrades."""

    wander_deg: float = number(28, 0, 45, "°", "Most that it strays from the line of its route.")
    wander_s: Pair = pair((0.3, 1.3), 0.1, 10, "s", "Time between changes in how it strays.")
    lane_m: float = number(3, 0, 10, "m", "Bots keep lanes of their own, up to this far beside a route's line.")
    space_m: float = number(1.8, 0.8, 4, "m", "Room that it keeps from comrades.")
    wall_room_m: float = number(0.6, 0, 2, "m", "Room that it keeps from walls as it passes, where there is any.")
    yield_s: float = number(0.3, 0, 3, "s", "Time that it pushes against a comrade before one of them gives way.")


class Routing(Section, key="route", per_bot=True):
    """Choosing a route."""

    locked_door_m: float = number(
        45, 0, 2000, "m", "The detour that it prefers to a locked door.", infiltrator=10, commander=10, veteran=20
    )
    patience_s: float = number(2.5, 0.5, 20, "s", "Time without headway before it looks for another way.")
    jam_m: float = number(40, 0, 500, "m", "The detour that it then prefers to waiting; six times that once stuck.")
    spread: bool = switch(True, "Favour an approach of its own over the very shortest route.")
