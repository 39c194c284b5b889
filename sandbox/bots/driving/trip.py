"""What a driver keeps in mind about its vehicle, in and out of the seat."""

from sandbox.bots.bot import Bot
from sandbox.config.spec import Point
from sandbox.world.things import Vehicle


class Trip:
    """A driver's blackboard entry."""

    vehicle: Vehicle | None = None
    lives = (0, 0)
    """The driver's and the vehicle's: a trip ends with either."""
    waited = False
    """It has waited for a crew once, and will not hold up the trip again."""
    heading_for: Point | None = None
    """Where it goes when it has no order."""
    loaded_at: Point | None = None
    unloading = False


def trip_in(bot: Bot, vehicle: Vehicle) -> Trip:
    """Its trip in this vehicle, begun afresh if its last was in another."""
    trip, lives = bot.blackboard(Trip), (bot.body.life, vehicle.body.life)
    if trip.vehicle is not vehicle or trip.lives != lives:
        vars(trip).clear()
        trip.vehicle, trip.lives = vehicle, lives
    return trip


def destination_of(bot: Bot) -> Point | None:
    """The place that its order names or, for a driver with none, the one that it chose."""
    if bot.order is None:
        return bot.blackboard(Trip).heading_for if bot.actor.vehicle else None
    return bot.order.at if bot.order.kind in ("attack", "defend", "goto") else None


def is_transport(vehicle: Vehicle) -> bool:
    return vehicle.chassis.seats[-1].role == "passenger"


def seated(vehicle: Vehicle, role: str) -> int:
    return sum(
        rider is not None and seat.role == role for rider, seat in zip(vehicle.crew, vehicle.chassis.seats, strict=True)
    )


def empty_seats(vehicle: Vehicle, role: str) -> int:
    return sum(seat.role == role for seat in vehicle.chassis.seats) - seated(vehicle, role)


def health_share(vehicle: Vehicle) -> float:
    return vehicle.body.health / vehicle.body.full_health
