"""Changes as the real classifier hears them. In changes.tsv, "-" is a message that must not be read."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from aiassist.reader import Turn, read_change
from aiassist.sentences import store, wish_lines
from aiassist.understanding import understand
from tests.aiassist.reader.test_change import BOOKED, TODAY, changed

BOOKINGS = {
    "both": BOOKED,
    "family": replace(BOOKED, adults=2, pets=0),
    "friends": replace(BOOKED, adults=6, children=0, pets=0),
}


def thread(*texts):
    """The guest writes first and last."""
    turns = []
    for at, text in enumerate(texts):
        turns.append(Turn("owner", text) if at % 2 else Turn("guest", text, None, understand(text, turns)))
    return turns


def as_labelled(after):
    values = (
        {name.removeprefix("check_"): str(getattr(after, name)) for name in after.evidence} if after else {}
    )
    return {f"{name}={value.removeprefix('2028-')}" for name, value in values.items()} or {"-"}


def test_the_shipped_tuning_follows_from_the_lines_as_they_are():
    with np.load(store.TUNING) as saved:
        assert str(saved["fingerprint"]) == wish_lines.fingerprint(), "Run `make tune`."


@pytest.mark.parametrize(
    "row", ["cats+1\tA cat", "out+90\tLonger", "out+\tUntil {leave Monday}", "out+1 Longer"]
)
def test_a_bad_training_line_is_named(tmp_path, row):
    (tmp_path / "xx.txt").write_text(row)
    with pytest.raises(ValueError, match=r"xx\.txt.*known labels"):
        list(wish_lines.read_wish_lines(tmp_path))


def test_most_wordings_are_read_and_hardly_any_wrongly():
    """Counted, since no two tunings are alike. The bounds are the product's own targets."""
    rows = [
        row.split("\t") for row in (Path(__file__).parent / "changes.tsv").read_text("utf-8").splitlines()
    ]
    missed = {}
    for language, booked, expected, text in rows:
        read = as_labelled(read_change(thread(text), 0, BOOKINGS[booked], TODAY, language))
        missed |= {} if read == set(expected.split()) else {text: read}
    wrong = {text: read for text, read in missed.items() if read != {"-"}}
    assert len(wrong) <= 0.03 * len(rows), wrong
    assert len(missed) <= 0.25 * len(rows), missed


@pytest.mark.parametrize(
    ("owner", "answer", "expected"),
    [
        ("Yes, that is free, for €45 more.", "Go ahead.", {"check_in": 19, "check_out": 22}),
        ("19-22 May is taken, but 26-29 May is free.", "Yes, please.", {"check_in": 26, "check_out": 29}),
        ("I have 5-8 May or 26-29 May.", "The second, please.", {"check_in": 26, "check_out": 29}),
        ("That is taken.", "Then 5-8 May?", {"check_in": 5, "check_out": 8}),
        ("That is taken.", "Never mind, we will keep our dates.", None),
        ("I have moved your stay to 19-22 May.", "Wonderful, thank you!", None),
    ],
)
def test_an_answer_goes_on_from_what_the_owner_said(owner, answer, expected):
    assert changed(thread("Could we move to 19-22 May?", owner, answer)) == expected


def test_a_long_letter_is_read_by_the_sentences_that_speak_of_the_booking():
    story = "We had a lovely time on the coast last summer, and the weather was kind. " * 12
    turns = thread(f"Dear Claire,\n\n{story}Could we come a week later? The dog stays home.\n\nBest wishes")
    assert changed(turns) == {"check_in": 19, "check_out": 22, "pets": 0}
    evidence = read_change(turns, 0, BOOKED, TODAY, "en").evidence
    assert [span.text for span in evidence["pets"]] == ["The dog stays home."]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Yes please, thank you!", "change"),
        ("Help, water is pouring through the kitchen ceiling!", "problem"),
    ],
)
def test_only_an_answer_to_an_offer_takes_its_kind_from_it(text, kind):
    turns = thread("Is the Monday night free too?", "Yes, for €95 more. Shall I add it?", text)
    assert turns[-1].understanding.kinds("booked")[0] == kind
