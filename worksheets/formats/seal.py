"""Every PDF of ours carries a digest of itself as its id, and so shows whether it has changed."""

import re
from hashlib import sha256

_ID = re.compile(rb"/ID \n\[<([0-9a-f]{32})><\1>\]")
_TAIL = 1000  # bytes, within which the trailer lies
# Release 1.0 sealed nothing. A program that saves a file again drops this comment or adds an end.
_UNSEALED = b"% ReportLab generated PDF document -- digest"


def seal_pdf(data: bytes) -> bytes:
    """Return a PDF with its id replaced by a digest of all its other bytes."""
    old_id = _ID.search(data, max(0, len(data) - _TAIL))
    if old_id is None:
        return data
    before = data[: old_id.start()]
    after = data[old_id.end() :]
    digest = sha256(before + after).hexdigest()[:32]
    return before + f"/ID \n[<{digest}><{digest}>]".encode() + after


def is_untouched(data: bytes) -> bool:
    """Say whether this is a PDF just as we wrote it."""
    tail = data[-_TAIL:]
    if b"/Creator (worksheets)" not in data or not _ID.search(tail):
        return False
    if data.startswith(b"%PDF-1.3"):
        return _UNSEALED in tail and tail.endswith(b"%%EOF\n") and data.count(b"\n%%EOF") == 1
    return seal_pdf(data) == data
