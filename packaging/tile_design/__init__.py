"""Designs and checks WordSpot's tiles; see docs/tiles.md."""
