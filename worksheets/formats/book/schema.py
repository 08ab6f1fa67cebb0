"""These are the tables of a class book. Days are ISO dates, as text."""

from datetime import date

FORMAT = 2
APPLICATION = 0x57534B42  # "WSKB"

SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};

CREATE TABLE pupils (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  first TEXT NOT NULL, last TEXT, class TEXT,
  grade TEXT, step INTEGER, large INTEGER NOT NULL,
  listed_grade TEXT, listed_step INTEGER, listed_large INTEGER NOT NULL,
  joined_on TEXT, left_on TEXT
);
CREATE TABLE former_names (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  first TEXT NOT NULL, last TEXT, class TEXT
);
CREATE TABLE paper_ids (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  paper_id TEXT NOT NULL
);
CREATE TABLE apart (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  other INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  since TEXT,
  UNIQUE (pupil, other)
);

-- The plan is a plan.toml without pupils. They are its places, whose order seeds the rota.
CREATE TABLE years (class_key TEXT PRIMARY KEY, plan TEXT NOT NULL, zone TEXT, replanned_on TEXT);
CREATE TABLE places (
  class_key TEXT NOT NULL REFERENCES years ON DELETE CASCADE ON UPDATE CASCADE,
  position INTEGER NOT NULL,
  pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
  class TEXT, joined_on TEXT, left_on TEXT
);

CREATE TABLE handouts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  day TEXT NOT NULL, title TEXT, class_key TEXT NOT NULL,
  lesson TEXT, plan TEXT, seed TEXT, is_printed INTEGER NOT NULL
);
CREATE TABLE sheets (
  id INTEGER PRIMARY KEY,
  handout INTEGER NOT NULL REFERENCES handouts ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  code TEXT NOT NULL, items INTEGER NOT NULL,
  first TEXT, last TEXT, class TEXT,
  is_printed INTEGER NOT NULL, is_absent INTEGER NOT NULL, why TEXT NOT NULL,
  grade TEXT, marked_on TEXT,
  UNIQUE (pupil, code)
);
CREATE INDEX sheets_by_code ON sheets (code);
CREATE INDEX sheets_by_handout ON sheets (handout);
CREATE TABLE seats (
  id INTEGER PRIMARY KEY,
  handout INTEGER NOT NULL REFERENCES handouts ON DELETE CASCADE,
  pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
  table_label TEXT, is_player INTEGER NOT NULL, variant TEXT, code TEXT
);
CREATE TABLE answers (
  sheet INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE,
  item INTEGER NOT NULL,
  type TEXT NOT NULL, skill TEXT NOT NULL, step INTEGER NOT NULL,
  mark TEXT NOT NULL, misconception TEXT, written TEXT,
  source TEXT NOT NULL, picture BLOB,
  PRIMARY KEY (sheet, item)
) WITHOUT ROWID
"""

# A row of this is a value that SQLite allows and that we never write.
UNSOUND = """
SELECT 1 FROM pupils
  WHERE step NOT IN (1, 2, 3) OR typeof(first) != 'text' OR first = ''
  OR 'blob' IN (typeof(last), typeof(class), typeof(grade))
  OR id NOT IN (SELECT pupil FROM paper_ids)
UNION ALL SELECT 1 FROM former_names
  WHERE typeof(first) != 'text' OR 'blob' IN (typeof(last), typeof(class))
UNION ALL SELECT 1 FROM handouts
  WHERE 'blob' IN (typeof(title), typeof(class_key), typeof(lesson), typeof(plan))
UNION ALL SELECT 1 FROM sheets
  WHERE typeof(code) != 'text' OR typeof(items) != 'integer'
  OR 'blob' IN (typeof(first), typeof(last), typeof(class), typeof(why))
  OR pupil NOT IN (SELECT id FROM pupils)
UNION ALL SELECT 1 FROM seats
  WHERE 'blob' IN (typeof(table_label), typeof(variant), typeof(code))
  OR pupil NOT IN (SELECT id FROM pupils) OR is_player NOT IN (0, 1)
UNION ALL SELECT 1 FROM seats WHERE is_player AND table_label IS NOT NULL
  GROUP BY handout, table_label HAVING count(*) > 2
UNION ALL SELECT 1 FROM answers WHERE step NOT IN (1, 2, 3) OR typeof(written) = 'blob'
"""


def read_day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def write_day(day: date | None) -> str | None:
    return None if day is None else day.isoformat()
