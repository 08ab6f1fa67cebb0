"""Exercises whose items expose a misconception, and know the wrong answer that it leads to.

Printed codes freeze every draw in this package: see docs/architecture.md before changing one.
"""
