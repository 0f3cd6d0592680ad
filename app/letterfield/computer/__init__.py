"""The computer at either game, and the process in which it thinks."""
