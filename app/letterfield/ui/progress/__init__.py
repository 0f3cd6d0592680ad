"""Progress: one player's results, as pictures and lists."""
