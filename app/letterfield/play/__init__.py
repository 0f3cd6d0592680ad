"""A game in progress, from set-up to result, with no Qt. Screens show it, and pass on what players ask for."""
