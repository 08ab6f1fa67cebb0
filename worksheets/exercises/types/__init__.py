"""This package holds the exercise types, one to a module."""
