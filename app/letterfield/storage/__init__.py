"""Everything that is kept on disk: game files, settings and the personal word list."""
