"""This job makes an empty game record for a teacher to fill in."""

from worksheets.formats.record.write import empty_record
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, FileContent, Output
from worksheets.jobs.requests.games import RecordRequest


def run(request: RecordRequest, progress: Progress | None = None) -> Bundle:
    record = empty_record(request.chosen_game(), request.words).encode()
    return Bundle(stem="game", files=[Output("game", ".toml", lambda: FileContent(record))])
