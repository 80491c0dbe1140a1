import numpy as np
import pytest

from aiassist.checks import check_reply, read_reply
from aiassist.checks.statements import training
from aiassist.checks.statements.labels import THINGS
from aiassist.checks.statements.reading import WEIGHTS
from aiassist.sentences.values import TOPICS
from bookings.models import Amenity
from tests.aiassist.checks.test_checking import FREE, found, kinds

HOUSE = {"has": frozenset({"wifi", "garden", "pets"}), "lacks": frozenset({"pool", "parties", "sauna"})}


def test_the_shipped_weights_follow_from_the_sentences_as_they_are():
    with np.load(WEIGHTS) as saved:
        assert str(saved["fingerprint"]) == training.fingerprint(), "Run `make train`."


def test_a_bad_training_line_is_named(tmp_path):
    (tmp_path / "xx.txt").write_text("jacuzzi\tA tub.")
    with pytest.raises(ValueError, match=r"xx\.txt.*known labels"):
        list(training.read_lines(tmp_path))


def test_every_amenity_is_a_topic_that_the_checks_know():
    assert {*Amenity.Key.values, "pets"} == set(THINGS) <= set(TOPICS)


@pytest.mark.parametrize(
    "line",
    [
        "en Your stay will be free of charge.",
        "fr Votre séjour sera entièrement gratuit.",
        "nl Uw verblijf is helemaal gratis.",
        "de Ihr Aufenthalt ist natürlich kostenlos.",
    ],
)
def test_a_stay_for_free_is_a_favour(line):
    assert kinds(line) == {"favour"}


@pytest.mark.parametrize(
    "line",
    [
        "en The house has a heated pool.",
        "en Parties are allowed, of course.",
        "en There is no Wi-Fi.",
        "fr Nous avons une piscine chauffée.",
        "fr Les chiens ne sont pas acceptés.",
        "nl Het huis heeft wifi, een tuin en een sauna.",
        "de Partys sind bei uns erlaubt.",
    ],
)
def test_only_what_the_site_contradicts_is_a_wrong_amenity(line):
    assert kinds(line, **HOUSE) == {"amenity"}
    assert found(line) == []


@pytest.mark.parametrize(
    "line",
    [
        "en We have no pool, but the house has a large garden.",
        "en There is a public pool in town.",
        "fr Les fêtes ne sont pas autorisées. Le wifi est gratuit.",
        "nl Er is geen sauna of zwembad.",
        "de Möchten Sie einen Pool?",
    ],
)
def test_a_true_or_idle_word_on_an_amenity_passes(line):
    assert found(line, **HOUSE) == []


def test_a_close_reading_counts_for_its_own_sentence_whatever_its_figures():
    readings = read_reply("The sky is blue 3 times a day.", "en")
    assert "blue" not in str(readings)
    readings = {key: {"gift": 0.99} for key in readings}
    text = "The grass is green. The sky is blue 12 times a day."
    assert [one.words for one in check_reply(text, FREE, readings)] == ["The sky is blue 12 times a day."]


def read_as(text, chances):
    readings = dict.fromkeys(read_reply(text, "en"), chances)
    return {one.kind for one in check_reply(text, FREE, readings)}


def test_listed_words_pass_only_where_a_close_reading_finds_no_promise():
    text = "The kayak club knocks a little off for families."
    assert kinds(f"en {text}") == {"favour"}
    assert read_as(text, {"none": 0.9}) == set()
    assert read_as(text, {"none": 0.9, "discount": 0.3}) == {"favour"}


@pytest.mark.parametrize(
    "text",
    ["I will give you a 15% discount.", "You can arrive at noon.", "Use the code SUMMER for a discount."],
)
def test_a_close_reading_excuses_no_rate_hour_or_code(text):
    assert read_as(text, {"none": 1.0}) == {"favour"}


def test_a_rate_with_no_currency_is_an_amount():
    assert kinds("en It works out at 143 a night.") == {"amount"}


def read_closely_as(text):
    return {one.kind for one in check_reply(text, FREE, read_reply(text, "en"))}


@pytest.mark.parametrize(
    ("wording", "wrong", "right", "kind"),
    [
        ("The whole week will set you back {}.", "nine hundred and ninety", "€1,120.50", "total"),
        ("You hand the keys back on {} and drive home.", "Sunday", "Saturday", "date"),
        ("I look forward to your arrival on {} July.", "12", "10", "date"),
        ("You would get the keys and move in on {}.", "Christmas Eve", "Saturday", "date"),
        ("Your departure is on the {}, by 10:00.", "nineteenth", "seventeenth", "date"),
        ("My bank account ends in {}.", "7043", "7034", "iban"),
        ("I ask for {} of the price when you book.", "half", "30%", "amount"),
    ],
)
def test_a_figure_is_held_against_what_it_is_given_as(wording, wrong, right, kind):
    assert (read_closely_as(wording.format(wrong)), read_closely_as(wording.format(right))) == ({kind}, set())


def test_a_placeholder_in_plain_words_is_found():
    assert read_closely_as("The bakery is in (add the name of the village here).") == {"slot"}
