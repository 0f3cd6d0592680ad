"""Playing by message: sending and opening codes, and homework."""
