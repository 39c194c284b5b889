"""Reads YAML with line numbers and limits, and edits it in place."""
