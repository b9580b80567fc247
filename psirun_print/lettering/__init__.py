"""Users' text, fitted into the boxes of a blank."""

from psirun_print.lettering.letterer import Letterer, Typecase

__all__ = ["Letterer", "Typecase"]
