"""These modules lay out the reports on ships, marks and progress."""
