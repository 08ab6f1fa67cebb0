"""The printing options say how sheets go onto paper."""

from dataclasses import dataclass

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # mm


@dataclass(frozen=True)
class Printing:
    """These are the printing options, which are validated as they are given."""

    paper: str = "a4"
    per_page: int = 1
    duplex: bool = False
    large: bool = False
    colour: bool = False
    title: str | None = None
    scannable: bool = False

    def __post_init__(self) -> None:
        limits.validate_choice(Option("paper"), self.paper, PAPERS)
        limits.validate_range(Option("per_page"), self.per_page, 1, 2)
        if self.per_page == 2 and (self.duplex or self.large):
            other = Option("duplex" if self.duplex else "large")
            raise InputError("error.conflict", option=Option("per_page", 2), other=other)
        if len(self.title or "") > limits.TITLE_LENGTH:
            raise InputError("error.title_length", most=limits.TITLE_LENGTH)

    def for_teacher(self) -> "Printing":
        """Return the options for keys and plans: whole pages that nobody cuts or hands out."""
        return Printing(self.paper, large=self.large, colour=self.colour, title=self.title)


DEFAULT_PRINTING = Printing()
