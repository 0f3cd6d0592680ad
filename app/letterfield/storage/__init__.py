"""Everything that is kept on disk: game files, settings and word lists."""
