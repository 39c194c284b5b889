"""What everything else is built on: tables, compiled kernels, random numbers and events."""
