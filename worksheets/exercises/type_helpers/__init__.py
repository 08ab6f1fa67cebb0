"""These modules hold what a few exercise types share."""
