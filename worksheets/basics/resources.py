"""Where the phrases and fonts lie, installed or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"

# Add new ones at the end.
LANGUAGES = ("el", "fr", "en")

PLAN_FILE, CALENDAR_FILE = "plan.toml", "plan.ics"
