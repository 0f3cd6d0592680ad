"""The illustrated rules, and the list of keys."""
