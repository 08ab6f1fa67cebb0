"""Exercise sheets and their keys."""
