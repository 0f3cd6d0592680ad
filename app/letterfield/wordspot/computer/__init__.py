"""WordSpot's computer players and its coach. They see one seat's view, never the game's secrets."""
