"""What both drafters may say about the house. The answers of private facts are never loaded here."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Self

from aiassist.models import FactChoice, Gist
from aiassist.sentences import store
from aiassist.sentences.values import Sentence
from bookings.models import Amenity, Cottage, HouseFact, Landmark, Room
from bookings.pricing.tariff import Tariff
from bookings.quotes import load_tariff
from gite.core.languages import LANGUAGES, Texts
from gite.core.models import Site
from inbox.models import ScheduledMessage
from inbox.platforms import arrival

# The latest are followed, since each is compared with each question on every view.
MAX_CHOICES = 500


@dataclass(frozen=True)
class House:
    cottage: Cottage
    site: Site
    tariff: Tariff
    amenities: dict[str, Amenity]
    facts: tuple[HouseFact, ...]

    @classmethod
    def load(cls) -> Self:
        amenities = {amenity.key: amenity for amenity in Amenity.objects.all()}
        facts = tuple(HouseFact.objects.filter(is_private=False))
        return cls(Cottage.current(), Site.current(), load_tariff(), amenities, facts)

    @property
    def own_texts(self) -> tuple[str, ...]:
        """All that the owner wrote herself for guests to read."""
        texts = [fact.answer for fact in self.facts] + [amenity.detail for amenity in self.amenities.values()]
        return tuple(text for each in (*texts, self.cottage.terms) for text in each.values() if text)

    @cached_property
    def rooms(self) -> list[Room]:
        return list(Room.objects.all())

    @cached_property
    def landmarks(self) -> list[Landmark]:
        return list(Landmark.objects.all())

    @cached_property
    def private_subjects(self) -> list[tuple[str, bool]]:
        """Each with whether the house guide shows it."""
        return list(HouseFact.objects.filter(is_private=True).values_list("subject", "is_in_guide"))

    @cached_property
    def arrival_message(self) -> ScheduledMessage:
        return arrival.usual()

    @cached_property
    def choices(self) -> list[FactChoice]:
        return list(FactChoice.objects.order_by("-pk")[:MAX_CHOICES])

    @cached_property
    def gists(self) -> dict[str, tuple[Sentence, ...]]:
        """By digest."""
        return {one.pk: tuple(map(Sentence.model_validate, one.sentences)) for one in Gist.objects.all()}

    @cached_property
    def texts_to_read(self) -> dict[str, str]:
        """By digest, what the classifier must read for questions to find their answers."""
        texts: list[str | Texts] = [fee.names for fee in self.tariff.fees]
        texts += [text for fact in self.facts for text in (fact.subject, fact.answer, fact.question)]
        texts += [text for room in self.rooms for text in (room.name, room.description)]
        forms = [*map(self._as_question, texts), *(fact.subject for fact in self.facts)]
        return {_digest(text): text for text in forms if text}

    def gist_of(self, text: str | Texts) -> tuple[Sentence, ...]:
        """Empty until the worker has read it."""
        return self.gists.get(_digest(self._as_question(text)), ())

    def is_help(self, fact: HouseFact) -> bool:
        """Whether its subject is a problem. Read as a question, it would not sound like one."""
        sentences = self.gists.get(_digest(fact.subject), ())
        # A subject is only a few words, so a slight sign counts.
        return any(one.chance("problem", "urgent") >= 0.4 for one in sentences)

    def _as_question(self, text: str | Texts) -> str:
        """The classifier gives a topic to what is asked, not to what is stated."""
        if not isinstance(text, str):
            text = next(filter(None, map(text.get, (self.site.language, *LANGUAGES))), "")
        return text and text.rstrip(" .!?") + "?"


def _digest(text: str) -> str:
    """Another tuning of the encoder reads every text again."""
    return sha256(f"{store.tuning_digest()}{text}".encode()).hexdigest()
