"""The command line. Each command has a file, which builds a request, runs it and prints."""


def main() -> None:
    """Run the `worksheets` command."""
    from worksheets.cli.start import start

    start()
