"""Users' files and typing, turned into values."""
