"""The judgements that a reading rested on, each kind told in one line."""

from collections import defaultdict

from worksheets.basics.errors import Message
from worksheets.basics.text import shorten


class Notes:
    def __init__(self, file: str) -> None:
        self.file = file
        self.code_page: str | None = None  # of a text file that is not in Unicode
        self._said: dict[str, Message] = {}
        self._skipped: list[int] = []
        self._lists: dict[tuple[str, str, str], list[str]] = defaultdict(list)

    def say(self, phrase: str, /, *, line: int | None = None, **values: object) -> None:
        message = Message(phrase, file=self.file, line=line, **values)
        self._said[repr(message)] = message

    def say_code_page(self) -> None:
        """Name the encoding, so that the user knows where to look if letters are wrong."""
        if self.code_page:
            self.say("error.code_page", name=self.code_page)

    def skip(self, line: int) -> None:
        """Say which line was left out, but not its birth date or address."""
        self._skipped.append(line)

    def list_in(self, phrase: str, key: str, entry: object, title: str = "") -> None:
        """Add to the list that a phrase shows as `key`."""
        self._lists[phrase, key, title].append(str(entry))

    def messages(self) -> list[Message]:
        found = list(self._said.values())
        if len(lines := self._skipped) > 1:
            listed = shorten(", ".join(map(str, lines)), 200)
            found.append(Message("error.rows_skipped", file=self.file, lines=listed))
        elif lines:
            found.append(Message("error.row_skipped", file=self.file, line=lines[0]))
        for (phrase, key, title), entries in self._lists.items():
            listed = shorten(", ".join(dict.fromkeys(entries)), 200)
            found.append(Message(phrase, file=self.file, line=None, title=title, **{key: listed}))
        return found
