"""Letraplay: hide five words on a grid, and question the other player's. Rules L1-L15 are in docs/rules.md."""
