"""The answers, the key and the sheets again, from nothing but a code."""

from dataclasses import dataclass
from typing import Any

from worksheets.basics.codes import Kind, Unpacker
from worksheets.basics.errors import File
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.exercises.recipe_code import recipe_of
from worksheets.exercises.sheets import Copy, versions_of
from worksheets.games.battle import Battle
from worksheets.games.table import GameTable, master_table
from worksheets.jobs.done import Done
from worksheets.jobs.save.batch import key_path, pdf_path, writing
from worksheets.layout import battle_key
from worksheets.layout.exercises import pages as exercise_pages
from worksheets.layout.game_pages import GamePages
from worksheets.layout.style import Style
from worksheets.pdf.document import Pdf, make_pdf
from worksheets.wording import Wording


@dataclass(frozen=True)
class Recovered:
    """What a code stands for: a dealt battle or an exercise sheet."""

    code: str
    language: str
    content: Battle | Copy

    def as_json(self) -> dict[str, Any]:
        if isinstance(self.content, Battle):
            return {"tables": [self._table(self.content).as_json()]}
        return {"sheets": [self.content.as_json()]}

    def write(
        self,
        output: File | None = None,
        *,
        sheet: bool = False,
        lang: str | None = None,
        printing: Printing = DEFAULT_PRINTING,
        wording: File | None = None,
        force: bool = False,
    ) -> Done:
        """Write the key. With `sheet`, write the pupils' pages, and the key beside them."""
        style = Style(Wording(lang or self.language, wording), printing)
        path = pdf_path(output, self.code if sheet else f"{self.code}-key")
        with writing(force) as batch:
            if sheet:
                batch.add(path, *self._sheet(style))
            batch.add(key_path(path) if sheet else path, *self._key(style))
        return Done(files=batch.written)

    def _table(self, battle: Battle) -> GameTable:
        return master_table(supervised=False)._replace(battle=battle, code=self.code)

    def _key(self, style: Style) -> Pdf:
        if isinstance(content := self.content, Battle):
            return battle_key.key_pdf(style, content.setup, [self._table(content)])
        return exercise_pages.key_pdf(style, [content], content.sheet.recipe.version > 0)

    def _sheet(self, style: Style) -> Pdf:
        content = self.content
        if isinstance(content, Battle):
            pages = GamePages(style, content.setup).master_sheets(self._table(content))
            return make_pdf(pages, style, style.words(f"play.{content.setup.game}"))
        versioned = content.sheet.recipe.version > 0
        pages = exercise_pages.ExercisePages(style).handed_out([content], versioned)
        return make_pdf(pages, style, style.words("exercises.title"))


def recover(code: str) -> Recovered:
    unpacker = Unpacker(code)
    if unpacker.kind == Kind.BATTLE:
        return Recovered(unpacker.code, unpacker.language, Battle.from_code(unpacker))
    sheet = next(versions_of(recipe_of(unpacker)))
    return Recovered(unpacker.code, unpacker.language, Copy(sheet))
