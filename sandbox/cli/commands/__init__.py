"""One file for each command. Each imports slow modules inside its function, so that `--help` is quick."""
