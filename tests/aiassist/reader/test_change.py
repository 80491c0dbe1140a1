"""What a wish does to a booking, given a classifier that is right."""

from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from aiassist.reader import BookedStay, Turn, read_change
from aiassist.sentences.values import MARKS, SLOTS, Mark, Sentence, Understanding, Wish
from aiassist.sentences.wish_lines import parse

TODAY = date(2028, 3, 1)
# From Friday to Monday.
BOOKED = BookedStay(date(2028, 5, 12), date(2028, 5, 15), adults=4, children=2, pets=1)


def heard(labels, text="…", **unsure):
    """The turns of a training line. `unsure` gives some slots other chances."""
    line = parse(labels, text)
    *earlier, last = line.texts
    wish = Wish(
        slots={slot: {value: 1} for slot, value in line.slots.items()} | unsure,
        marks=[
            Mark(name=name, back=back, start=at, end=at + 1, chance=1) for name, back, at, _end in line.marks
        ],
        earlier=[len(one) for one in reversed(earlier)],
    )
    sentence = Sentence(start=0, end=len(last), chances={})
    found = Understanding(length=len(last), sentences=[sentence], chances={}, wish=wish)
    return [*(Turn("owner", one) for one in earlier), Turn("guest", last, None, found)]


def changed(turns, booked=BOOKED, today=TODAY, language="en"):
    """The fields that change, with a day of May as its number."""
    after = read_change(turns, 0, booked, today, language)
    if after is None:
        return None
    values = {name: getattr(after, name) for name in after.evidence}
    assert replace(booked, **values, evidence=after.evidence) == after
    assert all(spans and getattr(booked, name) != values[name] for name, spans in after.evidence.items())
    for span in (span for spans in after.evidence.values() for span in spans):
        assert turns[span.turn].text[span.start : span.end] == span.text
    return {name: one.day if getattr(one, "month", 0) == 5 else one for name, one in values.items()}


@pytest.mark.parametrize(
    ("labels", "text", "check_in", "check_out"),
    [
        ("move+7", "A week later", 19, 22),
        ("move+7 out+1", "A week later, and a night longer", 19, 23),
        ("move+7 nights=2", "A week later, for two nights", 19, 21),
        ("move?", "Move us to {in 26 May}", 26, 29),
        ("move?", "The weekend of {around 27 May}", 26, 29),
        ("in? out?", "{in 19}-{out 22 May} instead of 12-15 May", 19, 22),
        (
            "in? out?",
            "I have 1-3, {in 8}-{out 10} or 22-24 July. || The second",
            date(2028, 7, 8),
            date(2028, 7, 10),
        ),
        ("in? out? in=sat out=tue", "Saturday to Tuesday", 13, 16),
        ("in- in=thu", "On Thursday already", 11, 15),
        ("in+1 out-1", "A night less at each end", 13, 14),
        ("in- nights=5", "Earlier, for five nights", 10, 15),
        ("out+", "Until the {out 17th}", 12, 17),
        ("out+ out=sun", "Until the next Sunday", 12, 21),
        ("nights=5", "Five nights", 12, 17),
        ("add=mon", "Monday night too", 12, 16),
        ("add=wed", "Wednesday and Thursday nights before", 10, 15),
        ("add", "The night of {add 11 May} too", 11, 15),
        ("drop=fri", "Not the Friday night", 13, 15),
        ("drop", "Not the night of the {drop 14th}", 12, 14),
    ],
)
def test_dates_are_read_against_the_booking(labels, text, check_in, check_out):
    after = changed(heard(labels, text))
    assert {"check_in": 12, "check_out": 15} | after == {"check_in": check_in, "check_out": check_out}


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("pets-1", {"pets": 0}),
        ("adults=6", {"adults": 6}),
        ("adults+ guests=8", {"adults": 6}),
        ("children- guests=5", {"children": 1}),
        ("adults+1 children-1 guests=6", {"adults": 5, "children": 1}),
        ("guests=2 adults=2 children=0", {"adults": 2, "children": 0}),
        ("move+7 pets=0", {"check_in": 19, "check_out": 22, "pets": 0}),
    ],
)
def test_the_party_is_read_against_the_booking(labels, expected):
    assert changed(heard(labels)) == expected


def test_a_bare_headcount_is_of_adults_only_where_no_child_comes():
    assert changed(heard("guests=7"), replace(BOOKED, children=0)) == {"adults": 7}
    assert changed(heard("guests=7")) is None


@pytest.mark.parametrize(
    ("labels", "text"),
    [
        ("none", "Thank you"),
        ("move?", "Other dates"),
        ("out+", "A few days more"),
        ("out+", "Until {out the cows come home}"),
        ("move+7 adults+", "A week later, with some friends"),
        ("move? pets-1", "In June, with no dog"),
        ("drop=sat", "Not the middle night"),
        ("out-5", "More nights less than there are"),
        ("children-3", "More children less than there are"),
        ("adults-4", "Nobody grown"),
        ("adults+1 adults=7", "One more, so seven"),
        ("out+ out=tue", "Until Tuesday {out 17 May}"),
        ("in?", "The {in 14th} instead of the 15th"),
        ("in? out?", "I have {in 5}-8 May or 19-{out 22 May}. || That one"),
        ("out+1 nights=6", "One more night, so six"),
    ],
)
def test_what_is_vague_half_read_or_impossible_is_not_read(labels, text):
    assert changed(heard(labels, text)) is None


def test_the_booking_settles_a_doubt_only_where_it_rules_a_reading_out():
    either = heard("pets-1", pets={"-1": 0.5, "-2": 0.5})
    assert changed(either) == {"pets": 0}
    assert changed(either, replace(BOOKED, pets=2)) is None


def test_nothing_is_read_before_the_classifier_has():
    assert changed([Turn("guest", "Could we move to 19-22 May?")]) is None


def test_back_to_the_first_dates():
    moved = replace(BOOKED, first_dates=(date(2028, 5, 5), date(2028, 5, 8)))
    assert changed(heard("back"), moved) == {"check_in": 5, "check_out": 8}
    assert changed(heard("back")) is None


def test_a_stay_that_has_begun_keeps_its_first_day():
    today = date(2028, 5, 14)
    assert changed(heard("in? out?", "{in 12} to {out 17 May}"), today=today) == {"check_out": 17}
    assert changed(heard("move+7"), today=today) is None


def test_a_second_message_adds_to_the_first_or_corrects_it():
    assert changed(heard("out+1") + heard("pets-1")) == {"check_out": 16, "pets": 0}
    assert changed(heard("out+1") + heard("out+2") + heard("none")) == {"check_out": 17}
    assert changed(heard("move+7") + heard("out+1")) is None


def test_what_the_owner_has_answered_stands_only_if_the_guest_takes_it_up():
    asked = heard("move+7")
    assert changed([*asked, Turn("owner", "I will look.")]) == {"check_in": 19, "check_out": 22}
    assert changed(asked + heard("pets-1", "That is taken. || Then just leave the dog off")) == {"pets": 0}


def test_a_day_is_not_taken_from_another_message_than_was_read():
    _offer, answer = heard("move?", "I have {in 26 May}. || Yes")
    assert changed([Turn("owner", "I have 19 May, sorry."), answer]) is None


WORDS = "3 31 0 9999 12th 31/2 29 February May 2028 9998 weekend Friday tomorrow Easter to next year , -"


@seed(13)
@settings(max_examples=300, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(["", *MARKS]), st.sampled_from(WORDS.split())), min_size=1, max_size=6
    ),
    st.lists(st.sampled_from([(slot, value) for slot in SLOTS for value in SLOTS[slot]]), max_size=3),
)
def test_any_wish_gives_a_possible_booking_or_none(words, values):
    text = " ".join(f"{{{mark} {word}}}" if mark else word for mark, word in words)
    turns = heard("back", text, **{"back": {"": 1}} | {slot: {value: 1} for slot, value in values})
    after = read_change(turns, 0, BOOKED, TODAY, "en")
    assert after is None or (TODAY <= after.check_in < after.check_out and after.adults > 0)
    assert after is None or min(after.children, after.pets) >= 0
