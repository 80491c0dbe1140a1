"""Which of a guest's sentences ask something, and about what."""

from dataclasses import dataclass

from aiassist.drafting.conversation import Conversation
from aiassist.drafting.named import asks_rates, named_in
from aiassist.kinds import ENDING, Kind
from aiassist.sentences.values import REQUESTS, TOPICS, Sentence

OTHER = "question_other"
# The chance that a topic needs: in what can only be about something, in a question, in another sentence,
# and in one that does something else, since a party or an old story names dogs without asking anything.
MIN_CHANCE_IF_ASKED, MIN_CHANCE_IN_QUESTION, MIN_CHANCE_ELSEWHERE, MIN_CHANCE_IN_PASSING = 0.2, 0.35, 0.7, 0.9
MIN_CHANCE_OF_ACT, CERTAIN = 0.15, 0.98
# The paragraph of the message's kind answers these.
_ACTS = ("enquiry", "accept", "change", "cancel", "decline", "payment", "arrival", "problem", "stay", "party")
_HOURS = ("early_arrival", "late_departure")
# Too wide for one fact to answer every question on them.
WIDE = {OTHER, "activities", "beds", "kitchen", "location", "restaurants", "shops", "transport"}
# "Is that a problem?" has so few words that any topic may cling to it.
FEW_WORDS, MIN_CHANCE_OF_FILLER = 5, 0.3
# By subject that a word names, the classifier's topics that it is the better word for.
_NAMED = {
    "ground_floor": {"beds", "bedrooms", "step_free"},
    "receipt": {"invoice"},
    "contract": set(),
    "confirmation": set(),
    "phone": {"keys"},
    "location": set(),
}
_Found = tuple[str, Sentence, tuple[str, ...]]


@dataclass(frozen=True)
class Ask:
    text: str
    sentence: Sentence
    # The likeliest first. Never empty.
    topics: tuple[str, ...]
    # The topics then say what is wrong.
    is_problem: bool
    # None when the thread comes from a file.
    message_id: int | None


def still_asked(conversation: Conversation, kind: Kind | None) -> list[tuple[str, Sentence]]:
    """A guest who will not come no longer asks what she asked in the messages before she said so."""
    if kind not in ENDING:
        return conversation.sentences if kind != Kind.OTHER else []
    read = [turn.understanding.sentences if turn.understanding else () for turn in conversation.open_turns]
    ending = (at for at, turn in enumerate(read) if any(one.has("cancel", "decline") for one in turn))
    return conversation.sentences[sum(map(len, read[: next(ending, -1)])) :]


def find_asks(conversation: Conversation, kind: Kind | None) -> list[Ask]:
    sentences = still_asked(conversation, kind)
    found = [
        (text, one, _topics(text, one, _classified(text, one, kind), kind, conversation))
        for text, one in sentences
    ]
    # "I need an invoice. How do I get one?" asks one thing.
    found = [one for before, one in zip([None, *found], found, strict=False) if not _goes_on(one, before)]
    if sentences and not any(topics for *_, topics in found) and kind in (Kind.QUESTION, Kind.PROBLEM):
        text, one = max(sentences, key=lambda pair: pair[1].chance("problem", *TOPICS, *REQUESTS))
        guess = [likeliest_topic(one) or OTHER]
        found = [(text, one, _topics(text, one, guess, kind, conversation) or (OTHER,))]
    return [
        Ask(text, one, topics, _is_problem(text, one, kind), _message_of(one, conversation))
        for text, one, topics in found
        if topics
    ]


def _goes_on(found: _Found, before: _Found | None) -> bool:
    text, _sentence, topics = found
    is_stated = before is not None and "?" not in before[0] and bool({*before[2]} - {OTHER})
    return is_stated and topics == (OTHER,) and "how" in named_in(text) and len(text.split()) <= FEW_WORDS


def likeliest_topic(sentence: Sentence) -> str | None:
    """Of a sentence that is known to ask something."""
    topic = max(TOPICS + REQUESTS, key=sentence.chance)
    return topic if sentence.chance(topic) >= MIN_CHANCE_IF_ASKED else None


def _topics(
    text: str, sentence: Sentence, topics: list[str], kind: Kind | None, conversation: Conversation
) -> tuple[str, ...]:
    """The classifier's `topics`, held against what the words name."""
    named = named_in(text)
    if "and" not in named and len(topics) > 1:
        # One question that has a topic is no other question too.
        topics = [topic for topic in topics if topic != OTHER]
    if "rates" in named and sentence.chance("discount") < MIN_CHANCE_IN_PASSING:
        topics = [topic for topic in topics if topic != "discount"]
    if asks_rates(text, sentence) and kind in (None, Kind.ENQUIRY, Kind.QUESTION):
        is_new_stay = kind == Kind.ENQUIRY or not (conversation.booking or conversation.platform_stay)
        return ("rates",) if is_new_stay else (OTHER,)
    for name, vaguer in _NAMED.items():
        if name in named and _is_meant(name, text, topics, conversation):
            topics = [name, *(topic for topic in topics if topic not in (name, OTHER, *vaguer))]
    return tuple(topics)


def _is_meant(name: str, text: str, topics: list[str], conversation: Conversation) -> bool:
    match name:
        case "confirmation":
            # "Can you confirm that there is a cot?"
            is_of_a_booking = conversation.says("paid") or "booking" in named_in(text)
            return topics == [OTHER] and is_of_a_booking and conversation.account is not None
        case "ground_floor":
            return "pets" not in topics and bool({OTHER, *_NAMED[name]}.intersection(topics))
        case "location":
            return "?" in text and bool({"keys", "arrival_time", "parking"}.intersection(topics))
        case "contract":
            return OTHER in topics
    return bool(topics) or "?" in text


def _classified(text: str, sentence: Sentence, kind: Kind | None) -> list[str]:
    ranked = sorted(TOPICS + REQUESTS, key=sentence.chance, reverse=True)
    is_question, needed = "?" in text, _needed(text, sentence, kind, sentence.chance(ranked[0]))
    topics = [topic for topic in ranked if sentence.chance(topic) >= needed]
    # "Can we come earlier?" is about days in a change, and is much like "Can we leave later?".
    doubtful = [one for one in ranked if one in _HOURS][kind != Kind.CHANGE :]
    topics = [one for one in topics if one not in doubtful or sentence.chance(one) >= CERTAIN]
    if sentence.chance("paid") > sentence.chance("pay_late"):
        topics = [one for one in topics if one != "pay_late"]
    # A restaurant is much like a shop.
    neighbours = [one for one in topics if one in WIDE - {OTHER}][1:]
    topics = [one for one in topics if one not in neighbours or sentence.has(one)]
    is_about_the_act = sentence.chance("filler", *_ACTS) >= MIN_CHANCE_OF_ACT
    return topics or ([OTHER] if is_question and not is_about_the_act else [])


def _needed(text: str, sentence: Sentence, kind: Kind | None, best: float) -> float:
    is_question = "?" in text
    if not is_question and sentence.has("party", "story", "thanks", "filler", "change", "decline", "paid"):
        return MIN_CHANCE_IN_PASSING
    if len(text.split()) <= FEW_WORDS and sentence.chance("filler") >= MIN_CHANCE_OF_FILLER:
        return MIN_CHANCE_IN_PASSING
    if sentence.has("enquiry", "change", "filler"):
        return MIN_CHANCE_ELSEWHERE
    if is_question or kind in (Kind.QUESTION, Kind.PROBLEM):
        # A topic that is far behind the first is only its neighbour.
        return max(MIN_CHANCE_IN_QUESTION, best / 2)
    return MIN_CHANCE_ELSEWHERE


def _is_problem(text: str, sentence: Sentence, kind: Kind | None) -> bool:
    if kind == Kind.PROBLEM:
        return "?" not in text or sentence.chance("problem", "urgent") >= MIN_CHANCE_IF_ASKED
    return sentence.has("problem", "urgent")


def _message_of(sentence: Sentence, conversation: Conversation) -> int | None:
    for message, turn in zip(conversation.messages, conversation.turns, strict=False):
        if turn.understanding and any(one is sentence for one in turn.understanding.sentences):
            return message.pk
    return None
