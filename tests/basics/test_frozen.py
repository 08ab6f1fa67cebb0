"""Released codes must not notice what is added to, or changed in, the living lists."""

import json
import subprocess
import sys

from tests.conftest import ROOT
from tests.released.test_released import as_far_as

MEDDLE = """
import json, sys
from worksheets.basics import limits, resources
resources.LANGUAGES = ("de", "en", "fr", "el")
limits.PUPILS, limits.ITEMS = 50, 7
from worksheets.exercises import catalogue
from worksheets.games.numbers import ships
ships.FLEETS = {10: (10, 9, 8), **ships.FLEETS}
for name in catalogue.TYPES:
    catalogue.load_exercise_type(name).usual = (9, 9, 9)
catalogue.TYPES, catalogue.USUAL_MIX = ("new", *catalogue.TYPES[::-1]), ("order",)
import worksheets
from worksheets.games.battle import Battle
from worksheets.games.catalogue import VARIANTS
new = Battle(VARIANTS["aligned 10"], 5)
assert worksheets.recover(new.code("el")).content == new
print(json.dumps([worksheets.recover(code).as_json() for code in sys.stdin.read().split()]))
"""


def test_a_new_variant_limit_language_or_type_moves_no_code():
    table = dict(map(json.loads, (ROOT / "tests/released/codes.jsonl").read_bytes().splitlines()))
    command, codes = [sys.executable, "-c", MEDDLE], " ".join(table).encode()
    done = subprocess.run(command, input=codes, capture_output=True, check=False)
    assert done.stderr == b""
    assert as_far_as(old := list(table.values()), json.loads(done.stdout)) == old
