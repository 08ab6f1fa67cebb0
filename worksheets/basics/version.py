"""This is the version number of the release."""

__version__ = "2.0.0"
