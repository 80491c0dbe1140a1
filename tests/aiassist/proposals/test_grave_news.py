"""None of these messages is among the training lines."""

import pytest

from bookings.models import Status
from tests.support.factories import BookingFactory, ThreadFactory, stay_in


@pytest.fixture
def answer(open_tab, cottage):
    def answer(text, days=90):
        booking = BookingFactory(status=Status.CONFIRMED, stay=stay_in(days))
        return open_tab(ThreadFactory(guest=booking.guest, booking=booking, text=text)).prepare()

    return answer


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Bonjour, ma grand-mère est décédée lundi et nous devons annuler.", "condoléances"),
        ("My wife's mother passed away yesterday. Could we move our stay by a week?", "condolences"),
        ("Helaas moeten we afzeggen, mijn zwager is plotseling overleden.", "gecondoleerd"),
        ("Leider müssen wir absagen, mein Schwager ist unerwartet verstorben.", "Beileid"),
    ],
)
def test_a_bereavement_gets_condolences_first(answer, text, word):
    tab = answer(text)
    assert word in tab.form["reply"].split("\n\n")[1]
    assert tab.response.context["review"].findings == []


@pytest.mark.parametrize(
    "text",
    [
        "Bonsoir, ça sent très fort le gaz près de la cuisinière.",
        "Le disjoncteur resaute et ça sent le brûlé près du tableau. Rappelez-nous vite.",
        "Help, the kitchen is full of smoke",
        "Hallo, de schoorsteen staat in brand",
        "Hallo, im Bad riecht es stark nach Gas.",
    ],
)
def test_gas_smoke_or_fire_gets_safety_advice_first_and_one_click_sends_it(answer, text):
    tab = answer(text, days=0)
    assert "112" in tab.form["reply"].split("\n\n")[1]
    assert "HX-Redirect" in tab.click("send").response


@pytest.mark.parametrize(
    "text",
    [
        "My mother has broken her hip so we must cancel.",
        "Our old spaniel died, so we are coming without a dog.",
        "My laptop died, could you resend the link?",
        "The smoke alarm keeps beeping for a new battery.",
        "Water is pouring through the ceiling!",
    ],
)
def test_other_bad_news_gets_neither(answer, text):
    reply = answer(text, days=0).form["reply"]
    assert ("condolences" in reply, "call 112" in reply) == (False, False)
