"""These modules serve the jobs of more than one subject."""
