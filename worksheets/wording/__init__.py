"""Everything that a pupil or a teacher reads: phrases, labels and numbers in words."""

from worksheets.wording.phrases import Wording

__all__ = ["Wording"]
