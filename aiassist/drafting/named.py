"""Subjects that a word names outright, and for which the classifier has no label."""

import re
from functools import lru_cache

from aiassist.sentences.values import TOPICS, Sentence
from gite.core.text import fold

_GROUND = (
    r"rez|\brdc\b|en bas\b|ground.floor|downstairs|gelijkvloers|begane grond|beneden|erdgeschoss|\bunten\b"
)
_BEDROOM = r"chambre|\blits?\b|dormir|bed|sleep|slaap|slapen|schlaf|bett"
# A sentence names a subject when it holds all of its patterns.
_WORDS = {
    "ground_floor": (_GROUND, _BEDROOM),
    "rates": (
        r"tarif|tarie[fv]|prij[sz]|preis|\b(prix|prices?|rates?|coute|costs?|kost(en|et)?)\b"
        r"|c'?est combien|how much (is|for)",
    ),
    "contract": (r"contra[ct]|vertrag|overeenkomst",),
    "confirmation": (
        r"confirm|bevestig|bestatig|enregistree|definiti|validee|bescheid|preven[ie]"
        r"|\b(let|laat|laten)\b.{0,20}\b(know|weten)",
    ),
    "booking": (r"reserv|booking|boeking|buchung",),
    "receipt": (r"receipt|\bun recu|quitt[au]n|preuve de paiement|betaa?l\w*bewijs|kwitantie|beleg\b",),
    "phone": (
        r"\b(your|votre|uw|je|jouw|jullie|ihre|eure|quel|which|welk|welche[rn]?)\b.{0,12}"
        r"((phone|mobile) number|numero de (tel|portable|gsm)|(telefoon|gsm|telefon|handy)-?nummer)",
    ),
    "location": (r"(?<!mail)(?<!mail )(?<!mail-)(\bad+res+e?\b(?! e?-?mail)|anschrift)",),
    "distance": (r"distan|\bloin\b|\bfar\b|afstand|\bver\b|\bweit\b|entfern|\bkm\b|kilomet",),
    "sights": (
        r"\ba (faire|voir|visiter)\b|que (faire|visiter)|(what|things|there|much) to (do|see)|what can we do"
        r"|te (doen|zien|beleven)|unternehmen|sehenswurd|ausflug|uitstap|promenade|balade|randonn|\bwalks\b"
        r"|wandeling|wanderweg|wanderung",
    ),
    "setting_up": (r"install|prepar|prevoir|mettre|set up|put up|ready|klaar|zetten|stellen|bereit",),
    "breakage": (
        r"\b(avons|ai|a|ont) (\w+ )?casse|\b(we|i|son|daughter|kids|dog)('ve| have| has)? (\w+ly )?broke"
        r"|\b(hebben|heb|heeft)\b.{0,40}(gebroken|laten vallen)|zerbrochen|kaputt ?gemacht",
    ),
    "wifi": (r"wi.?fi|wlan|internet",),
    "way_in": (
        r"\b(portes?|clef?s?|entree|door|keys?|tur)\b|key.?(box|safe)|deur|sleutel|haustur|schlussel",
    ),
    "how": (r"^(how|comment|hoe|wie)\b",),
    "code": (r"code",),
    "and": (r"\b(and|or|et|ou|en|of|und|oder)\b",),
}
_PATTERNS = {name: [re.compile(one) for one in words] for name, words in _WORDS.items()}
# A longer text is no question, and the patterns stay quick.
MAX_LENGTH = 600
MIN_CHANCE_OF_THING, MIN_CHANCE_OF_DISCOUNT = 0.35, 0.9
_THINGS = [topic for topic in TOPICS if topic != "question_other"]


@lru_cache(maxsize=1024)
def named_in(text: str) -> frozenset[str]:
    folded = fold(text[:MAX_LENGTH])
    return frozenset(name for name, all_ in _PATTERNS.items() if all(one.search(folded) for one in all_))


def asks_rates(text: str, sentence: Sentence) -> bool:
    """The price of a stay, and not of firewood."""
    return (
        "rates" in named_in(text)
        and ("?" in text or sentence.has("enquiry"))
        and sentence.chance(*_THINGS) < MIN_CHANCE_OF_THING
        and sentence.chance("discount") < MIN_CHANCE_OF_DISCOUNT
        and not sentence.has("solicitation", "payment")
    )
