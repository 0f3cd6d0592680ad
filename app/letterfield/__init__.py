"""Two word games for the desktop. The public surface is the command line and the game file: see docs/commands.md."""

__version__ = "0.1.0"
