"""The dictionary on screen: looking a word up, and the word lists."""
