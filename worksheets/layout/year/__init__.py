"""These modules lay out a year: its overview, its weeks and its booklets."""
