"""This job copies one language's phrases for a teacher to edit.

One folder can hold all languages.
"""

from pathlib import Path

from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, FileContent, Output
from worksheets.jobs.requests.listings import WordingRequest
from worksheets.wording.catalogue import phrase_files


def run(request: WordingRequest, progress: Progress | None = None) -> Bundle:
    def copy_of(file: Path) -> Output:
        ending = f"/{request.language}/{file.name}"
        return Output("wording", ending, lambda: FileContent(file.read_bytes()))

    return Bundle(stem="wording", files=[copy_of(file) for file in phrase_files(request.language)])
