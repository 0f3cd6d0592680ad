"""The games, by the names that files and commands use."""

GAME_TITLES = {"letraplay": "Letraplay", "wordspot": "WordSpot"}
