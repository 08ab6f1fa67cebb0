"""This package is the classic game's `GameLayout`."""

from worksheets.layout.games.classic import lesson
from worksheets.layout.games.classic.key import ClassicKeyBoard, draw_slide_board
from worksheets.layout.games.classic.rule_text import rule_blocks
from worksheets.layout.games.classic.sheets import ClassicPlaySheet, draw_score_sheet

play_sheet = ClassicPlaySheet
score_sheet = draw_score_sheet
rules = rule_blocks
building_slides = lesson.building_slides
start_answer = lesson.start_answer
slide_board = draw_slide_board
key_board = ClassicKeyBoard
