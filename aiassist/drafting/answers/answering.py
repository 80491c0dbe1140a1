"""For each thing asked: her own fact, else the site's data, else it is left open for her."""

from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from aiassist.drafting.answers import access, conditions, papers, place, terms
from aiassist.drafting.answers.amenities import YES_OR_NO
from aiassist.drafting.answers.asks import OTHER, WIDE, Ask, find_asks
from aiassist.drafting.answers.facts import Match, match_facts
from aiassist.drafting.answers.favours import Favour, find_favours
from aiassist.drafting.assessment import Assessment
from aiassist.drafting.codes import is_answered
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.named import named_in
from aiassist.kinds import ENDING, Kind
from aiassist.phrases import Folded
from aiassist.sentences.values import REQUESTS
from bookings.models import AGREED, Amenity, HouseFact
from bookings.models.cottage import in_language

# What is known about a favour. It is said until the owner agrees to it.
USUAL = {
    "early_arrival": "arrival_time",
    "late_departure": "departure_time",
    "discount": "discount",
    "pay_late": "due",
}
# Beside the first topic, an answer on the second would say the same again, or miss the point.
NARROWER = {
    "fenced_garden": "garden",
    "firewood": "wood_stove",
    "wifi_password": "wifi",
    "energy_costs": "heating",
    "pay_late": "advance_and_balance",
    "visitor": "capacity",
}
# Her own words on a topic stand in for the data, but for these figures.
BESIDE_FACTS = {"pets", "cancellation_terms", "advance_and_balance", "bank_account"}


@dataclass(frozen=True)
class FactUse:
    fact: HouseFact
    ask: Ask
    # In the active language, where she has written one.
    text: str
    # She put it in for this very message.
    is_chosen: bool = False


@dataclass
class Answers:
    sentences: list[str] = field(default_factory=list)
    # Those that were answered, from the data or from a fact.
    topics: list[str] = field(default_factory=list)
    # By the guest's sentence, what it asks that nothing answers.
    open_topics: dict[str, list[str]] = field(default_factory=dict)
    used: list[FactUse] = field(default_factory=list)
    offered: list[FactUse] = field(default_factory=list)
    favours: list[Favour] = field(default_factory=list)

    @property
    def unanswered(self) -> list[str]:
        return list(self.open_topics)

    @property
    def to_tap(self) -> list[str]:
        """The open topics that her yes or no settles."""
        topics = dict.fromkeys(topic for each in self.open_topics.values() for topic in each)
        return [topic for topic in topics if topic in YES_OR_NO]

    @property
    def to_write(self) -> list[str]:
        """The open sentences that need her words."""
        return [text for text, topics in self.open_topics.items() if {*topics} - YES_OR_NO.keys()]

    @property
    def left_to_owner(self) -> list[str]:
        return self.unanswered + [favour.words for favour in self.favours if favour.is_granted is None]

    @property
    def facts(self) -> list[FactUse]:
        """In one order, whichever she puts in or takes out."""
        return sorted([*self.used, *self.offered], key=lambda one: one.fact.pk)

    def without(self, requests: list[str]) -> "Answers":
        return replace(self, favours=[one for one in self.favours if one.request not in requests])

    def say(self, text: str, *topics: str) -> None:
        self.sentences += [text] if text and text not in self.sentences else []
        self.topics += [topic for topic in topics if text and topic not in (OTHER, *self.topics)]


def answer_questions(conversation: Conversation, assessment: Assessment) -> Answers:
    answers, asks = Answers(), find_asks(conversation, assessment.kind)
    asks = [
        one for one in asks if {*one.topics} - {OTHER, "discount"} or not is_answered(one.text, assessment)
    ]
    answers.favours = [] if assessment.kind in ENDING else find_favours(conversation, asks)
    needless = _needless(asks, assessment)
    for ask in asks:
        _answer(ask, [one for one in ask.topics if one not in needless], answers, conversation, assessment)
    if assessment.kind == Kind.ENQUIRY and assessment.openings:
        answers.say(_on_topic("rates", conversation, assessment), "rates")
    if assessment.kind not in (Kind.PAYMENT, Kind.CHANGE, Kind.OTHER, *ENDING) and conversation.says("due"):
        answers.say(_on_topic("due", conversation, assessment))
    for favour in answers.favours:
        if not favour.is_granted and favour.request in USUAL:
            answers.say(_on_topic(USUAL[favour.request], conversation, assessment), favour.request)
        answers.say(favour.sentence)
    shown = {one.fact: one for one in reversed(answers.offered)}
    answers.offered = [
        one for one in answers.offered if shown[one.fact] is one and not _has(answers, one.fact)
    ]
    return answers


def _needless(asks: list[Ask], assessment: Assessment) -> set[str]:
    """The topics that another part of the draft speaks of."""
    needless = {USUAL[topic] for ask in asks for topic in ask.topics if topic in USUAL}
    if assessment.kind in ENDING:
        needless |= {"cancellation_terms", "advance_and_balance", "bank_account"}
    if assessment.change:
        needless |= {"extra_guest_fee", "advance_and_balance"}
    if assessment.change and assessment.change.is_granted and assessment.change.is_other_party:
        needless |= (
            {"capacity"} if any("rates" in named_in(ask.text) for ask in asks) else {"pets", "capacity"}
        )
    if assessment.kind == Kind.ENQUIRY and (assessment.price or assessment.openings):
        needless.add("rates")
    if assessment.kind == Kind.PROBLEM:
        needless.add("lost_item")
    # The letter says how a booking or a payment stands.
    return needless | {*REQUESTS, "confirmation"}


def _answer(
    ask: Ask, topics: list[str], answers: Answers, conversation: Conversation, assessment: Assessment
) -> None:
    topics = [topic for topic in topics if topic not in map(NARROWER.get, ask.topics)]
    used, offered = match_facts(ask, conversation.house)
    topics, used = _answer_how_far(ask, topics, used, answers, conversation)
    # Her rule on visitors would contradict her yes to these.
    granted = {favour.request for favour in answers.favours if favour.is_granted}
    used = [one for one in used if _may_quote(one.fact, conversation) and not one.topics & granted]
    for match in used:
        _quote(match, ask, answers)
    if ask.is_problem:
        # Only the reply to a problem says by itself that she will see to it.
        left = [] if used or assessment.kind == Kind.PROBLEM else topics
        if "keys" in topics and "code" in named_in(ask.text) and conversation.booking:
            answers.say(access.on_access("keys", conversation), "keys")
    else:
        left = _answer_from_data(ask, topics, used, answers, conversation, assessment)
    if _is_open(left, used):
        answers.open_topics[ask.text] = left
    answers.offered += _offers(ask, offered, conversation, is_open=bool(left))


def _answer_how_far(
    ask: Ask, topics: list[str], used: list[Match], answers: Answers, conversation: Conversation
) -> tuple[list[str], list[Match]]:
    """Gives the topics that are left, and the facts that still bear on the question."""
    # "And Brussels?" goes on from another question.
    is_asked = any("distance" in named_in(text) for text, _one in conversation.sentences)
    is_asked = is_asked and not ask.is_problem and bool(WIDE.intersection(topics))
    landmarks = place.landmarks_in(ask.text, conversation.house.landmarks) if is_asked else []
    if not landmarks:
        return topics, used
    for landmark in landmarks:
        answers.say(place.on_distance(landmark), *sorted(WIDE.intersection(topics)))
    bearing = [one for one in used if one.choice or one.topics - WIDE or place.speaks_of(one.fact, landmarks)]
    return [one for one in topics if one not in WIDE], bearing


def _offers(ask: Ask, near: list[Match], conversation: Conversation, *, is_open: bool) -> list[FactUse]:
    return [
        FactUse(one.fact, ask, in_language(one.fact.answer))
        for one in near
        if _may_quote(one.fact, conversation)
        and (is_open or one.topics or one.choice is False or ask.is_problem)
    ]


def _answer_from_data(
    ask: Ask,
    topics: list[str],
    used: list[Match],
    answers: Answers,
    conversation: Conversation,
    assessment: Assessment,
) -> list[str]:
    """Gives the topics that neither the data nor a fact answers."""
    covered, left = {topic for match in used for topic in match.topics}, []
    for topic in topics:
        is_said = topic in covered and topic not in BESIDE_FACTS
        text = "" if is_said else _on_words(topic, ask, conversation, assessment)
        answers.say(text, topic)
        # With no rates to give, the draft asks for dates.
        left += [] if text or topic in (*covered, "rates") else [topic]
    return left


def _is_open(left: list[str], used: list[Match]) -> bool:
    if any(match.choice for match in used):
        return False
    # A fact may be the answer to a wide topic, but not to another amenity in the same question.
    return bool(set(left) - WIDE if any(not match.topics for match in used) else left)


def _has(answers: Answers, fact: HouseFact) -> bool:
    return any(one.fact == fact for one in answers.used)


def _quote(match: Match, ask: Ask, answers: Answers) -> None:
    fact, text = match.fact, in_language(match.fact.answer)
    answers.say(text, *sorted(match.topics))
    if not _has(answers, fact):
        is_chosen = match.remembered is not None and match.remembered.message_id == ask.message_id
        answers.used.append(FactUse(fact, ask, text, is_chosen))


def _may_quote(fact: HouseFact, conversation: Conversation) -> bool:
    """A platform allows no price, link or account."""
    text = Folded(in_language(fact.answer))
    is_banned = conversation.on_platform and ("€" in text.text or text.links or text.ibans)
    return bool(text.text) and not is_banned


def _on_words(topic: str, ask: Ask, conversation: Conversation, assessment: Assessment) -> str:
    """Where the answer depends on more than the topic."""
    named, booking = named_in(ask.text), conversation.booking
    if topic == "activities" and "sights" in named:
        return place.on_surroundings(conversation.house)
    if topic == "keys" and booking and booking.check_in < conversation.today and "code" not in named:
        # She is in, and asks where to leave them.
        return ""
    amenity = conversation.house.amenities.get(topic)
    if amenity and amenity.present and "setting_up" in named and booking and booking.status in AGREED:
        ready = {
            "cot": _("The cot will be ready for you."),
            "high_chair": _("The high chair will be ready for you."),
        }
        if topic in ready and not conditions.on_fee_for(topic, conversation.house):
            return ready[topic]
    return _on_topic(topic, conversation, assessment)


def _on_topic(topic: str, conversation: Conversation, assessment: Assessment) -> str:
    house, with_price = conversation.house, not conversation.on_platform
    if topic == "pets":
        return conditions.on_pets(house, with_price=with_price)
    if topic in ("keys", "wifi_password"):
        return access.on_access(topic, conversation)
    text = place.on_place(topic, conversation)
    if not with_price:
        # It has its own prices, terms and rules of stay.
        return text
    if topic == "rates":
        return conditions.on_rates(conversation, assessment)
    amenity = house.amenities.get(topic)
    if topic in (*Amenity.Key.values, "firewood") and (amenity is None or amenity.present):
        return "\n".join(filter(None, [text, conditions.on_fee_for(topic, house)]))
    return (
        text
        or conditions.on_stay_rule(topic, conversation, assessment)
        or conditions.on_charge(topic, conversation, assessment)
        or terms.on_terms(topic, conversation, assessment)
        or papers.on_papers(topic, conversation, assessment)
    )
