"""Read one number that is written in figures."""

import re

from worksheets.basics.numbers import Number, insert_point
from worksheets.exercises.draw import QuestionSpec
from worksheets.wording.catalogue import stock_phrase

FIGURES = r"[0-9](?:[0-9 .,'’]*[0-9])?|(?<![\w.,])[.,][0-9]+"

_LONGEST_NUMBER = 24  # characters, so that sums and products stay exact
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,][0-9]{3})+")


def read_figures(written: str, spec: QuestionSpec) -> list[Number]:
    """Return each number that a text may mean.

    Spaces may stand anywhere, and a dot or a comma may group threes or part off decimals. Among
    decimals, the language's own two signs do their own jobs: in Greek, 2,500 is two and a half and
    2.500 is not. Among whole numbers, 40,000 is never 40.
    """
    text = re.sub(" |['’](?=[0-9]{3})", "", written)
    if text.endswith((".", ",")):
        text = text[:-1]
    if len(text) > _LONGEST_NUMBER:
        return []
    if text.isascii() and text.isdigit():
        return [int(text)]
    if _GROUPED.fullmatch(text):
        signs = set(re.findall("[.,]", text))
        if not spec.decimals or signs == {stock_phrase(spec.language, "board.group_separator")}:
            return [int(re.sub("[.,]", "", text))]
    own_mark = stock_phrase(spec.language, "board.decimal_mark") if spec.decimals else None
    numbers: list[Number] = []
    for decimal_mark, separator in ((",", "."), (".", ",")):
        whole, _, decimals = text.partition(decimal_mark)
        if separator != own_mark and _GROUPED.fullmatch(whole):
            whole = whole.replace(separator, "")
        if re.fullmatch("[0-9]+", whole + decimals):
            numbers.append(insert_point(whole + decimals, len(decimals)))
    return numbers
