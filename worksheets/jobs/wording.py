"""Phrases for a teacher to edit, and errors in words."""

from pathlib import Path

from worksheets.basics.errors import File, Message
from worksheets.jobs.done import Done
from worksheets.jobs.save.batch import free_path, writing
from worksheets.wording import Wording
from worksheets.wording.catalogue import phrase_files


def explain(message: Message, lang: str = "en") -> str:
    """An error or a warning as a sentence."""
    return Wording(lang).explain(message)


def write_wording(output: File | None, lang: str, force: bool = False) -> Done:
    """A copy of one language's phrases. One folder can hold all three."""
    folder = (free_path("wording") if output is None else Path(output)) / lang
    with writing(force) as batch:
        batch.folder(folder)
        for file in phrase_files(lang):
            batch.add(folder / file.name, file.read_bytes())
    return Done(files=batch.written)
