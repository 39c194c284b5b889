"""The parts of `Bot`. Each shows a behaviour one side of what its bot knows or can do."""
