"""Pixels to what each slot holds, and how sure that is. It knows no mathematics."""
