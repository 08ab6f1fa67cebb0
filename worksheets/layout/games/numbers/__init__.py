"""The numbers game's `GameLayout`."""

from worksheets.layout.games.numbers.key import NumbersKeyBoard, numbers_slide
from worksheets.layout.games.numbers.play import NumbersPlay
from worksheets.layout.games.numbers.rule_text import numbers_rules
from worksheets.layout.games.numbers.score import numbers_score

play_sheet, score_sheet = NumbersPlay, numbers_score
rules, key_board, slide_board = numbers_rules, NumbersKeyBoard, numbers_slide
