"""This package describes pupils, what they learn, and who sits with whom."""
