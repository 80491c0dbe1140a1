"""Which of the owner's own facts answer a question, and which only resemble it."""

from collections.abc import Sequence
from dataclasses import dataclass

from aiassist.drafting.answers.asks import OTHER, WIDE, Ask, likeliest_topic
from aiassist.drafting.house import House
from aiassist.drafting.named import named_in
from aiassist.models import FactChoice
from aiassist.sentences.values import Sentence, resemblance
from bookings.models import HouseFact

# Resemblances: to use a fact whatever its topic, to follow her choice for an earlier question,
# to use a fact on the same wide topic, and to offer one.
MIN_SAME_QUESTION, MIN_AS_CHOSEN, MIN_ON_WIDE_TOPIC, MIN_OFFERED = 0.9, 0.76, 0.62, 0.44
MAX_OFFERED = 3


@dataclass(frozen=True)
class Match:
    fact: HouseFact
    # Those of the question's topics that the fact is about.
    topics: frozenset[str]
    likeness: float
    is_sure: bool
    # What the owner did with this fact for such a question.
    remembered: FactChoice | None

    @property
    def choice(self) -> bool | None:
        return self.remembered.is_used if self.remembered else None


def match_facts(ask: Ask, house: House) -> tuple[list[Match], list[Match]]:
    """The facts to use, one for each topic unless she chose more, and those to offer."""
    matches = sorted(
        (_match(fact, ask, house) for fact in house.facts),
        key=lambda one: (one.choice is not None, bool(one.topics), one.likeness),
        reverse=True,
    )
    used: list[Match] = []
    for match in matches:
        is_new = not used or match.topics.difference(*(one.topics for one in used))
        if match.choice or (match.choice is None and match.is_sure and is_new):
            used.append(match)
    near = [one for one in matches if one.topics or one.choice is False or one.likeness >= MIN_OFFERED]
    return used, [one for one in near if one not in used][:MAX_OFFERED]


def topics_of(sentences: Sequence[Sentence]) -> set[str]:
    """Of a subject or a name, which is always about something."""
    return {topic for one in sentences for topic in one.topics or [likeliest_topic(one) or OTHER]} - {OTHER}


def _match(fact: HouseFact, ask: Ask, house: House) -> Match:
    subject, answer = house.gist_of(fact.subject), house.gist_of(fact.answer)
    own, asked = topics_of(subject) or topics_of(answer), set(ask.topics) - {OTHER}
    own = {"ground_floor"} if "ground_floor" in named_in(fact.subject) else own
    as_subject, as_answer = _likeness(ask, [*subject, *house.gist_of(fact.question)]), _likeness(ask, answer)
    likeness, shared = max(as_subject, as_answer), frozenset(own & asked)
    is_on_topic = bool(shared - WIDE) or (bool(shared) and likeness >= MIN_ON_WIDE_TOPIC)
    # What to do when the heating stops does not say whether the house is heated, nor the reverse.
    is_help = house.is_help(fact)
    suits = (is_help or "?" not in fact.subject) if ask.is_problem else not is_help
    is_same = as_subject >= MIN_SAME_QUESTION and (not asked or _may_be_one(own, asked))
    return Match(fact, shared, likeness, is_same or (is_on_topic and suits), _choice(fact, ask, house))


def _likeness(ask: Ask, sentences: Sequence[Sentence]) -> float:
    return max((resemblance(ask.sentence.vector, one.vector) for one in sentences), default=0)


def _may_be_one(topics: set[str], others: set[str]) -> bool:
    """To the encoder, "Is there a sauna?" is much like "Is there a pool?"."""
    return bool(topics & others) or not (topics | others) - WIDE


def _choice(fact: HouseFact, ask: Ask, house: House) -> FactChoice | None:
    """Her choice for the most similar question, and of equals the latest."""
    earlier = [
        (resemblance(ask.sentence.vector, one.vector), one.pk, one)
        for one in house.choices
        if one.fact_id == fact.pk
        and one.is_problem == ask.is_problem
        and _may_be_one(set(one.topics), set(ask.topics))
    ]
    likeness, _pk, choice = max(earlier, default=(0, 0, None))
    return choice if likeness >= MIN_AS_CHOSEN else None
