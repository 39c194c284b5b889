"""The parts that take input. They change the fight only through `AppState` and the inputs that they send."""
