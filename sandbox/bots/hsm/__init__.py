"""The hierarchical state machine that every behaviour runs in."""
