"""This job makes the answers, the key and the sheets again, from nothing but a code."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from worksheets import jobs
from worksheets.basics.codes import CodeKind, Unpacker
from worksheets.basics.errors import File, InputError
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.basics.source import Folder
from worksheets.exercises.recipe_code import decode_recipe
from worksheets.exercises.sheets import Copy, draw_versions
from worksheets.games.battle import Battle
from worksheets.games.duel.rounds import DuelRounds
from worksheets.games.game import Game
from worksheets.games.table import GameTable, master_table
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, Output, PdfOutput, Printout
from worksheets.jobs.exercises.sheets import exercise_key
from worksheets.jobs.games.duel import duel_key, duel_master, refuse_options
from worksheets.jobs.games.sheets import battle_key
from worksheets.jobs.requests.handouts import KeyRequest
from worksheets.jobs.save import Saved, save
from worksheets.jobs.shared.tables import exercise_entry_file
from worksheets.layout.exercises.pages import ExercisePages
from worksheets.layout.games import PlaySetup
from worksheets.layout.games.pages import GamePages
from worksheets.layout.style import Style


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class KeyResult(Bundle):
    """This is what a code stands for: a dealt battle, a duel or an exercise sheet."""

    code: str
    language: str
    content: Battle | DuelRounds | Copy

    def as_json(self) -> dict[str, Any]:
        if isinstance(self.content, Battle):
            return {"tables": [_table_for(self.content, self.code).as_json()]}
        if isinstance(self.content, DuelRounds):
            return {"code": self.code, **self.content.as_json()}
        return {"sheets": [self.content.as_json()]}

    def write(
        self,
        output: File | None = None,
        *,
        sheet: bool = False,
        slides: bool = False,
        lang: str | None = None,
        printing: Printing = DEFAULT_PRINTING,
        wording: File | None = None,
        force: bool = False,
    ) -> "Saved[KeyResult]":
        """Write the key. With `sheet`, write the pupils' pages, and the key beside them."""
        phrases = None if wording is None else Folder.read(wording)
        request = KeyRequest(
            code=self.code,
            sheet=sheet,
            slides=slides,
            lang=lang,
            wording=phrases,
            **asdict(printing),
        )
        return save(jobs.run(request), output, force=force)


def run(request: KeyRequest, progress: Progress | None = None) -> KeyResult:
    unpacker = Unpacker(request.code)
    code = unpacker.code
    style = Style(request.words, request.printing())
    content: Battle | DuelRounds | Copy
    if unpacker.kind == CodeKind.BATTLE:
        content = Battle.from_code(unpacker)
        table = _table_for(content, code)
        lay_out_sheets = partial(_battle_sheets, style, content.game, table)
        lay_out_key = partial(battle_key, style, content.game, [table])
    elif unpacker.kind == CodeKind.DUEL:
        content = DuelRounds.from_code(unpacker)
        refuse_options(request)
        lay_out_sheets = partial(duel_master, style, code)
        lay_out_key = partial(duel_key, style, {code: content})
    else:
        content = Copy(next(draw_versions(decode_recipe(unpacker))))
        versioned = content.sheet.recipe.version > 0
        lay_out_sheets = partial(_exercise_sheet, style, content, versioned)
        lay_out_key = partial(exercise_key, style, [content], versioned)

    files: list[Output]
    if request.sheet:
        stem = code
        files = [PdfOutput(stem, ".pdf", lay_out_sheets), PdfOutput(stem, "-key.pdf", lay_out_key)]
    else:
        stem = f"{code}-key"
        files = [PdfOutput(stem, ".pdf", lay_out_key)]
    if request.slides:
        from worksheets.jobs.shared.slides import sheet_slides_file

        if not isinstance(content, Copy):
            raise InputError("slides.code_of_game", code=code)
        files.append(sheet_slides_file(stem, style, [content.sheet]))
    if request.entry:
        if not isinstance(content, Copy):
            raise InputError("error.code_of_game", code=code)
        files.append(exercise_entry_file(stem, request.entry, [content], style.words))
    return KeyResult(stem=stem, files=files, code=code, language=unpacker.language, content=content)


def _table_for(battle: Battle, code: str) -> GameTable:
    """Return a table of two unnamed players who were dealt this battle."""
    return master_table(supervised=False)._replace(battle=battle, code=code)


def _battle_sheets(style: Style, game: Game, table: GameTable) -> Printout:
    pages = GamePages(style, game, PlaySetup.for_tables([table], pairs=True)).master_sheets(table)
    return Printout(style, style.words(f"play.{game.name}"), pages)


def _exercise_sheet(style: Style, copy: Copy, versioned: bool) -> Printout:
    pages = ExercisePages(style).pupil_pages([copy], versioned)
    return Printout(style, style.words("exercises.title"), pages)
