"""The dictionary on screen: looking a word up, and the personal list."""
