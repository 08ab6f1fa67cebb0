"""These jobs print, referee and play the two games."""
