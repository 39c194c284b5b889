"""The simulated world: walls, bodies, bullets, doors, terminals and vehicles. It takes commands and emits events."""
