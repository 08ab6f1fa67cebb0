"""Drawings to the bytes of a PDF, and nothing else."""
