"""This is the version number of the release."""

__version__ = "3.0.0"
