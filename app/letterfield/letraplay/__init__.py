"""Letraplay: hide five words on a grid, and question the other player's. Rules L1-L16 are in docs/rules.md."""
