"""The page's own files, which `serve` sends and `site` packs."""

import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path

from worksheets.basics.resources import LANGUAGES, STATIC
from worksheets.wording import Wording

IMPORT_MAP = re.compile(r'(?<=<script type="importmap">).*?(?=</script>)', re.DOTALL)
_PHRASE = re.compile(r"\{\{ ([\w.]+) \}\}")


def static_files() -> dict[str, Path]:
    """Return each file by its address, relative to the page's."""
    return {
        file.relative_to(STATIC).as_posix(): file
        for file in sorted(STATIC.rglob("[!.]*"))
        if file.is_file()
    }


def make_page(**facts: str) -> str:
    """Return `index.html`, with each fact as a `data-` attribute that its scripts read."""
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    attributes = "".join(f' data-{name}="{escape(value)}"' for name, value in facts.items())
    page = page.replace("<html", f"<html{attributes}")
    return _PHRASE.sub(lambda phrase: _in_every_language(phrase[1]), page)


def _in_every_language(phrase: str) -> str:
    """Return what is said when no script can run, and so none can choose a language."""
    return "".join(
        f'<p class="problem" lang="{language}">{escape(Wording(language)(phrase))}</p>'
        for language in LANGUAGES
    )


def import_map_source(page: str) -> str:
    """Return the hash by which a content security policy allows the import map of a page."""
    [import_map] = IMPORT_MAP.findall(page)
    return f"'sha256-{b64encode(sha256(import_map.encode()).digest()).decode()}'"
