"""The party after one reading of a wish."""

from dataclasses import replace

from aiassist.reader.change.weighing import Impossible, Reading, Vague
from aiassist.reader.values import BookedStay

FIELDS = ("adults", "children", "pets")
SLOTS = (*FIELDS, *(f"{field}=" for field in FIELDS), "guests")


def after(booked: BookedStay, says: Reading) -> BookedStay:
    adults, children, pets = (_count(getattr(booked, name), says[name], says[f"{name}="]) for name in FIELDS)
    if guests := int(says["guests"] or 0):
        is_bare = not any(says[slot] for slot in ("adults", "adults=", "children", "children="))
        if is_bare and guests != booked.adults + booked.children:
            # "We will be five" does not say whether a child or an adult is meant.
            adults, children = None, None if booked.children else 0
        if adults is None and children is not None:
            adults = guests - children
        elif children is None and adults is not None:
            children = guests - adults
    if adults is None or children is None or pets is None:
        raise Vague
    if adults < 1 or min(children, pets) < 0 or guests not in (0, adults + children):
        raise Impossible
    return replace(booked, adults=adults, children=children, pets=pets)


def _count(own: int, step: str, total: str) -> int | None:
    if step in ("+", "-"):
        if total and (int(total) - own) * int(f"{step}1") <= 0:
            raise Impossible
        return int(total) if total else None
    if step and total and own + int(step) != int(total):
        raise Impossible
    return int(total) if total else own + int(step or 0)
