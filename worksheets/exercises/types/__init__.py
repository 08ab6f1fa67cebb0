"""The exercise types, a few related ones to a module."""
