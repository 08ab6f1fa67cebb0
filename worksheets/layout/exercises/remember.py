"""A box to remember opens the sheet on which a skill enters."""

from worksheets.exercises.reminders import reminder_text
from worksheets.exercises.sheets import Exercise
from worksheets.layout.flow import Block
from worksheets.layout.frame import join_labels
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


def remember_box(style: Style, exercise: Exercise, with_picture: bool, with_parrot: bool) -> Block:
    words = style.words
    padding = style.gap
    width = style.width - 2 * padding
    drawing = style.block()
    title = join_labels(words("exercises.remember"), words(f"skills.{exercise.skill}.name"))
    top = drawing.paragraph(style.bold, padding, padding / 2, width, title)
    text = reminder_text(exercise.skill, exercise.spec, words)
    face = style.body.at_size(style.body.size - 1)
    drawing.height = drawing.paragraph(face, padding, top, width, text) + padding / 2
    drawing.rounded_box(Box(0, 0, style.width, drawing.height).inset(0.2), radius=2, weight=1.1)
    return Block(drawing, gap=1.5)
