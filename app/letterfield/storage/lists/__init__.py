"""Word lists: reading them as teachers really save them, keeping them, and exporting them."""
