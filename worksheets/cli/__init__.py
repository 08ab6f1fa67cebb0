"""The command line. Each command has a file, which parses, calls one job and prints."""

from worksheets.cli.start import main

__all__ = ["main"]
