"""In the browser, pypdfium2 opens PDFium through this, and only when a function is first called.

So pypdfium2 can be imported into a snapshot, which holds no native library.
"""

import ctypes
from collections.abc import Callable
from functools import cached_property
from typing import Any


class LazyLibrary:
    """It stands in for `ctypes.CDLL`."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __getitem__(self, name: str) -> "LazyFunction":
        return LazyFunction(self, name)

    @cached_property
    def opened(self) -> ctypes.CDLL:
        library = ctypes.CDLL(self._path)
        library.FPDF_InitLibrary.restype = None
        library.FPDF_InitLibrary()
        return library


class LazyFunction:
    argtypes: tuple[Any, ...]
    restype: Any

    def __init__(self, library: LazyLibrary, name: str) -> None:
        self._library = library
        self._name = name

    def __call__(self, *arguments: object) -> object:
        return self._bound(*arguments)

    @cached_property
    def _bound(self) -> Callable[..., object]:
        function = self._library.opened[self._name]
        function.argtypes = self.argtypes
        function.restype = self.restype
        return function
