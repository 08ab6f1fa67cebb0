"""Pupils, what they learn, and who sits with whom."""
