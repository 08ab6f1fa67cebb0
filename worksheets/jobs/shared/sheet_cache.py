"""A sheet is drawn again from its code once, however many pupils had it."""

from functools import cache

from worksheets.basics.codes import Unpacker
from worksheets.basics.errors import InputError
from worksheets.exercises.recipe_code import decode_recipe
from worksheets.exercises.sheets import Sheet, VersionCache
from worksheets.wording import Wording


class SheetCache:
    def __init__(self, words: Wording) -> None:
        self._words = words
        self._versions = VersionCache()
        self._wording_of = cache(Wording)
        self.sheet = cache(self._draw)

    def words(self, sheet: Sheet) -> Wording:
        """Return the words of the language that a sheet was printed in."""
        language = sheet.recipe.language
        return self._words if language == self._words.language else self._wording_of(language)

    def _draw(self, code: str) -> Sheet:
        unpacker = Unpacker(code)
        if unpacker.kind.is_of_game:
            raise InputError("error.code_of_game", code=unpacker.code)
        recipe = decode_recipe(unpacker)
        return self._versions.sheet(recipe, recipe.version)
