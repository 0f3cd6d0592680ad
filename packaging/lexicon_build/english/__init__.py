"""The English dictionary, from SCOWL, WordNet and LemmInflect."""
