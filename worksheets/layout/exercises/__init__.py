"""These modules lay out exercise sheets and their keys."""
