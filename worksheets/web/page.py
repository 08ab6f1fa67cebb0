"""The page's own files, which `serve` sends and `site` packs."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from worksheets.basics.resources import STATIC

IMPORT_MAP = re.compile(r'(?<=<script type="importmap">).*?(?=</script>)', re.DOTALL)


def static_files() -> dict[str, Path]:
    """Return each file by its address, relative to the page's."""
    return {
        file.relative_to(STATIC).as_posix(): file
        for file in sorted(STATIC.rglob("[!.]*"))
        if file.is_file()
    }


def import_map_source(page: str) -> str:
    """Return the hash by which a content security policy allows the import map of a page."""
    [import_map] = IMPORT_MAP.findall(page)
    return f"'sha256-{b64encode(sha256(import_map.encode()).digest()).decode()}'"
