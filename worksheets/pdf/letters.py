"""Text as the operators that show it, in the subsets of the fonts that a file embeds."""

from collections import defaultdict

from worksheets.basics.errors import InputError
from worksheets.basics.text import shorten, tidy
from worksheets.layout import faces
from worksheets.layout.faces import Face


class Letters:
    def __init__(self, pdf: object) -> None:
        self._pdf = pdf
        # By font, the code of each letter of its first subset, which nearly all text stays in.
        self._codes: dict[str, dict[str, str]] = defaultdict(dict)

    def shown(self, face: Face, text: str) -> str:
        font, known = faces.font(face.font), self._codes[face.font]
        try:
            runs = [(0, "".join(map(known.__getitem__, text)))]
        except KeyError:
            runs = self._learn(face.font, text)
        shown = " ".join(
            f"{font.getSubsetInternalName(subset, self._pdf)} {face.size:g} Tf <{codes}>Tj"
            for subset, codes in runs
        )
        return f"{face.ink} rg " + (f"{face.spacing} Tc {shown} 0 Tc" if face.spacing else shown)

    def _learn(self, name: str, text: str) -> list[tuple[int, str]]:
        if missing := faces.lacking(name, text):
            named = ", ".join(f"{tidy(c)} (U+{ord(c):04X})".strip() for c in missing[:3])
            raise InputError("error.glyph", text=shorten(tidy(text)), characters=named)
        runs = faces.font(name).splitString(text, self._pdf)
        codes = ((subset, code) for subset, own in runs for code in own)
        for letter, (subset, code) in zip(text, codes, strict=True):
            if subset == 0:
                self._codes[name][letter] = f"{code:02x}"
        return [(subset, own.hex()) for subset, own in runs]
