"""These modules hold what a few exercise types share. The engine depends on none of them."""
