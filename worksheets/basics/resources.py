"""These paths say where the phrases and fonts lie, installed or in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
_ROOT = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"
STATIC = PACKAGE / "web" / "static"

# Add new ones at the end.
LANGUAGES = ("el", "fr", "en")

PLAN_FILE = "plan.toml"
CALENDAR_FILE = "plan.ics"
