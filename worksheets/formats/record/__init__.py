"""Read and write the record of a game."""
