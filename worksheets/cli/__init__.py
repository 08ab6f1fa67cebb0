"""The command line. Each command has a file, which builds a request, runs it and prints."""


def main() -> None:
    from worksheets.cli.start import start

    start()
