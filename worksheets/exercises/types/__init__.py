"""The exercise types, one to a module."""
