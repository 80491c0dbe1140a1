"""Translating a text: through the model, checked by code, or in a public translator on the owner's click."""

from aiassist.translation.check import Flaw, explain, find_flaws
from aiassist.translation.hiding import Hidden
from aiassist.translation.model import Passage, Translation, translate, translate_lines
from aiassist.translation.public import translator_links

__all__ = [
    "Flaw",
    "Hidden",
    "Passage",
    "Translation",
    "explain",
    "find_flaws",
    "translate",
    "translate_lines",
    "translator_links",
]
