"""WordSpot on screen."""
