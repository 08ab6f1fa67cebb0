"""Warnings about the judgements that a reading rested on."""

from collections import defaultdict

from worksheets.basics.errors import Message
from worksheets.basics.text import short_list


class Notes:
    """It collects the warnings about one file, so that each kind is told in one line."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.code_page: str | None = None  # of a text file that is not in Unicode
        self._messages: dict[str, Message] = {}
        self._skipped_lines: list[int] = []
        self._lists: dict[tuple[str, str, str], list[str]] = defaultdict(list)

    def add(self, phrase: str, /, *, line: int | None = None, **values: object) -> None:
        """Add a warning, unless the same one is there already."""
        message = Message(phrase, file=self.file, line=line, **values)
        self._messages[repr(message)] = message

    def add_code_page(self) -> None:
        """Name the encoding, so that the user knows where to look if letters are wrong."""
        if self.code_page:
            self.add("error.code_page", name=self.code_page)

    def add_skipped_line(self, line: int) -> None:
        """Say which line was left out, but not its birth date or address."""
        self._skipped_lines.append(line)

    def add_to_list(self, phrase: str, placeholder: str, entry: object, title: str = "") -> None:
        """Add to the list that a phrase shows in one of its placeholders."""
        self._lists[phrase, placeholder, title].append(str(entry))

    def messages(self) -> list[Message]:
        messages = list(self._messages.values())
        lines = self._skipped_lines
        if len(lines) > 1:
            messages.append(
                Message("error.rows_skipped", file=self.file, lines=short_list(map(str, lines)))
            )
        elif lines:
            messages.append(Message("error.row_skipped", file=self.file, line=lines[0]))
        for (phrase, placeholder, title), entries in self._lists.items():
            values = {placeholder: short_list(map(str, dict.fromkeys(entries)))}
            messages.append(Message(phrase, file=self.file, line=None, title=title, **values))
        return messages
