"""This package makes exercises whose items expose a misconception and know its wrong answer.

Printed codes freeze every draw in this package: see docs/architecture.md before changing one.
"""
