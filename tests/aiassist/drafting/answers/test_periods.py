"""A wish with no days is answered with what is free, and what it costs."""

from datetime import date

import pytest

from aiassist.drafting.period import find_period
from aiassist.reader import Turn, detect_language
from aiassist.sentences.values import STAGES, Sentence, Understanding
from bookings.calendar.holds import block_dates
from bookings.calendar.stay import Stay
from bookings.models import Season
from tests.aiassist.drafting.answers.conftest import review_of
from tests.support.drafts import TODAY, analyse

AUGUST = "Hello, what would a week in August cost for 2 adults and 2 children?"


@pytest.fixture
def calendar(cottage, time_passes):
    time_passes(until=TODAY)


def period_in(text):
    sentence = Sentence(start=0, end=len(text), chances={"stay": 1})
    understood = Understanding(
        length=len(text), sentences=(sentence,), chances={stage: {} for stage in STAGES}
    )
    period = find_period([Turn("guest", text, None, understood)], TODAY, detect_language(text))
    return period and (f"{period.days[0]}", f"{period.days[-1]}", period.nights, period.weekday)


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("Nous cherchons une semaine en août", ("2027-08-01", "2027-08-31", 7, None)),
        ("Nous cherchons un long week-end fin avril", ("2027-04-21", "2027-04-30", 3, 4)),
        ("Nous ne pouvons pas en juillet mais en août", ("2027-08-01", "2027-08-31", None, None)),
        ("We would like a weekend in May", ("2027-05-01", "2027-05-31", 2, 4)),
        ("We would like two weeks in the second half of July", ("2027-07-16", "2027-07-31", 14, None)),
        ("We would like a week between September and November", ("2027-09-01", "2027-11-30", 7, None)),
        ("May we come for a week in June 2028?", ("2028-06-01", "2028-06-30", 7, None)),
        ("We would like to come in early January", ("2028-01-01", "2028-01-10", None, None)),
        ("Wij zoeken een midweek in de zomervakantie", ("2027-07-01", "2027-08-31", 4, 0)),
        ("Wij zoeken een weekend met Pasen", ("2027-03-26", "2027-03-28", 3, 4)),
        ("Wir suchen 5 Nächte für Mitte Oktober", ("2027-10-10", "2027-10-20", 5, None)),
        ("Wir suchen eine Woche in den Herbstferien", None),
        ("We would like to come from 10 July", None),
    ],
)
def test_a_period_and_its_length_are_read(text, period):
    assert period_in(text) == period


def test_the_free_weeks_are_priced_and_none_is_booked(calendar):
    block_dates(Stay(date(2027, 8, 15), date(2027, 8, 17)))
    result = analyse(AUGUST)
    stays = [line for line in result["reply"].splitlines() if line.startswith("•")]
    assert stays == ["• 7–14 August 2027: €1,120.50", "• 21–28 August 2027: €1,120.50"]
    assert (result["check_in"], result["action"], result["warnings"]) == (None, None, [])


def test_a_week_that_is_taken_while_the_draft_waits_is_flagged(calendar, draft):
    proposal = draft(AUGUST)
    block_dates(Stay(date(2027, 8, 15), date(2027, 8, 17)))
    assert review_of(proposal.thread).needs_confirmation


def test_her_pick_among_them_is_quoted(calendar):
    result = analyse(AUGUST, analyse(AUGUST)["reply"], "Thank you, 14 to 21 August suits us very well.")
    assert (result["check_in"], result["action"]) == (date(2027, 8, 14), "book")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (AUGUST, "4–11 September"),
        ("Bonjour, avez-vous une semaine en août pour 2 adultes ?", "plus disponible"),
        ("Hallo, is het huis in augustus nog vrij voor 2 volwassenen?", "andere periode"),
        ("Guten Tag, ist im August noch eine Woche für 2 Erwachsene frei?", "nicht mehr frei"),
    ],
)
def test_a_full_month_is_said_to_be_so(calendar, text, said):
    block_dates(Stay(date(2027, 7, 28), date(2027, 9, 2)))
    result = analyse(text)
    assert (said in result["reply"], result["warnings"]) == (True, [])


def test_a_length_that_the_season_forbids_gets_the_free_dates_and_its_rule(calendar):
    block_dates(Stay(date(2027, 8, 6), date(2027, 8, 20)))
    result = analyse("Hello, is the house free for a weekend in August? We are 2 adults.")
    assert [line for line in result["reply"].splitlines() if "2027" in line] == [
        "• 1–6 August 2027",
        "• 20 August – 1 September 2027",
    ]
    assert ("at least 4 nights" in result["reply"], "Low season" in result["reply"]) == (True, False)
    assert result["warnings"] == []


def test_a_season_on_request_is_not_called_full(calendar):
    Season.objects.filter(min_nights=4).update(night=None)
    assert "On which days" in analyse(AUGUST)["reply"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Hello, is the house free for a week in August? We are 9 adults.", "too small"),
        ("Hello, is the house free for a week in August 2031? We are 2 adults.", "until 11 January 2029"),
    ],
)
def test_nothing_is_suggested_or_asked_where_no_dates_would_do(calendar, text, said):
    result = analyse(text)
    assert said in result["reply"]
    assert ("•" in result["reply"], "?" in result["reply"], result["warnings"]) == (False, False, [])


def test_a_booking_that_is_to_move_keeps_its_length_and_weekday(calendar):
    booking = {"check_in": "2027-03-05", "check_out": "2027-03-08", "adults": 2}
    asked = "Hello, could we postpone our stay to September?"
    result = analyse(asked, booking=booking)
    assert "• 10–13 September 2027: €479.00" in result["reply"]
    assert (result["action"], result["warnings"]) == (None, [])
    picked = analyse(asked, result["reply"], "Yes, from 10 to 13 September, thank you.", booking=booking)
    assert (picked["action"], picked["check_in"]) == ("change", date(2027, 9, 10))


def test_a_yes_to_the_free_dates_does_not_book_them_all(calendar):
    block_dates(Stay(date(2027, 7, 20), date(2027, 8, 2)))
    asked = "Hello, is the house free in July? We are 2 adults."
    told = analyse(asked)["reply"]
    assert "• 1–20 July 2027" in told
    result = analyse(asked, told, "Great, yes please.")
    assert (result["action"], "On which days" in result["reply"]) == (None, True)


def test_the_rates_are_given_with_no_period_but_not_on_a_platform(calendar, draft):
    asked = "Hello, could you send me your rates? What does a stay cost?"
    result = analyse(asked)
    assert ("Summer (1 July – 31 August): €165" in result["reply"], result["warnings"]) == (True, [])
    assert "€" not in draft(asked, platform="airbnb").reply
    assert "€" not in draft(AUGUST, platform="airbnb").reply
