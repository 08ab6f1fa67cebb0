"""`dictation` asks for the digits of a number that the teacher reads from the key."""

from worksheets.exercises.question import Share
from worksheets.exercises.type_helpers.numerals import spell_number
from worksheets.exercises.types.words_to_digits import WordsToDigits
from worksheets.exercises.views import Spoken, View
from worksheets.wording import Wording


class Dictation(WordsToDigits):
    """This is `words-to-digits` with the words heard, and not printed."""

    usual = (6, 6, 6)
    share = Share(1, of=4)
    is_heard = True

    def show(self, words: Wording) -> View:
        blank = self.blank(self.number, words, spare_digits=1)
        return View([[Spoken(spell_number(self.number, self.spec)), blank]])
