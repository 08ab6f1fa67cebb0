"""`dictation`: writing in digits a number that the teacher reads from the key."""

from worksheets.exercises.type_helpers.numerals import spelled
from worksheets.exercises.types.words_to_digits import WordsToDigits
from worksheets.exercises.views import Spoken, View
from worksheets.wording import Wording


class Dictation(WordsToDigits):
    usual = (6, 6, 6)
    share = (1, 4)
    is_heard = True

    def show(self, words: Wording) -> View:
        blank = self.blank(self.number, words, spare=1)
        return View([[Spoken(spelled(self.number, self.spec)), blank]])
