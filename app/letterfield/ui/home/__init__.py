"""The home screen, and the panels about past games that it opens."""
