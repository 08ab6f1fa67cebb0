"""This package is the numbers game's `GameLayout`."""

from worksheets.layout.games.numbers import lesson
from worksheets.layout.games.numbers.key import NumbersKeyBoard, draw_slide_board
from worksheets.layout.games.numbers.play import NumbersPlaySheet
from worksheets.layout.games.numbers.rule_text import rule_blocks
from worksheets.layout.games.numbers.score import draw_score_sheet

play_sheet = NumbersPlaySheet
score_sheet = draw_score_sheet
rules = rule_blocks
building_slides = lesson.building_slides
start_answer = lesson.start_answer
slide_board = draw_slide_board
key_board = NumbersKeyBoard
