"""The classic game's `GameLayout`."""

from worksheets.layout.games.classic.key import ClassicKeyBoard, classic_slide
from worksheets.layout.games.classic.rule_text import classic_rules
from worksheets.layout.games.classic.sheets import ClassicPlay, classic_score

play_sheet, score_sheet = ClassicPlay, classic_score
rules, key_board, slide_board = classic_rules, ClassicKeyBoard, classic_slide
