"""This package turns drawings into the bytes of a PDF, and does nothing else."""
