"""What the owner makes of a letter, in her own language or the guest's, by the rules of the reply box."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation

from aiassist import llm
from aiassist.checks import Finding
from aiassist.drafting import edits, versions
from aiassist.drafting.vetting import read_closely
from aiassist.models import LetterLine, Proposal
from aiassist.outreach.letters import Letter
from aiassist.translation import translate_lines
from gite.core import languages, queue
from gite.core.locks import lock
from gite.core.models import User

LINES_KEPT = timedelta(days=1)


@dataclass(frozen=True)
class Wording:
    """`typed` is what stands in the box, and `is_hers` says that the box is in her language."""

    letter: Letter
    typed: str
    is_hers: bool

    @property
    def _rows(self) -> QuerySet[LetterLine]:
        return LetterLine.objects.filter(source=languages.active(), target=self.letter.language)

    @cached_property
    def _lines(self) -> dict[str, LetterLine]:
        return {row.line: row for row in self._rows.order_by("pk")}

    @cached_property
    def _box(self) -> Proposal:
        """Never saved."""
        box = Proposal(
            language=self.letter.language,
            owner_language=languages.active(),
            drafted=self.letter.text,
            translation=self.letter.translation,
            side=Proposal.Side.GUESTS,
            pairs=[[row.line, row.text] for row in self._lines.values() if row.text],
        )
        (versions.write_hers if self.is_hers else versions.write_theirs)(box, self.typed)
        return box

    @property
    def text(self) -> str:
        """What leaves."""
        return self._box.reply

    @cached_property
    def beside(self) -> list[tuple[str, bool]]:
        """The box in the other language: its pieces, each with whether it is translated."""
        if self.is_hers:
            return versions.guests_version(self._box)
        return edits.translate(self.typed, self.letter.text, self.letter.translation, self._box.pairs)

    @property
    def untranslated(self) -> str:
        return "\n".join(piece for piece, is_translated in self.beside if not is_translated)

    @property
    def in_her_language(self) -> str:
        """Empty unless all of it is known in it."""
        if self.is_hers:
            return self.typed
        return "" if self.untranslated else "".join(piece for piece, _is_translated in self.beside)

    @cached_property
    def waiting(self) -> list[str]:
        """Her lines that the model has yet to translate. Nothing is sent while there is one."""
        return versions.untranslated(self._box)

    @property
    def failure(self) -> str:
        return next(
            filter(None, (self._lines[one].failure for one in self.waiting if one in self._lines)), ""
        )

    @property
    def draft(self) -> Letter:
        """In the language of the box."""
        return self.letter.in_her_language() if self.is_hers else self.letter

    @property
    def gives_price(self) -> bool:
        """A translation may write it in another way, but is checked to keep it."""
        return self.draft.gives_price(self.typed)

    @cached_property
    def doubts(self) -> list[Finding]:
        """Quoted in her own words, unless only the guest's version gives rise to them."""
        found = self.draft.doubts(self.typed)
        if not self.is_hers:
            return found
        found = [one for one in found if one.kind != "language"]
        readings = {key: one for row in self._lines.values() for key, one in row.readings.items()}
        theirs = [] if self.waiting else self.letter.doubts(self.text, readings)
        return found + [one for one in theirs if one.kind not in {hers.kind for hers in found}]

    def turned(self, *, is_hers: bool) -> "Wording":
        """Lines that are not translated go along as they stand."""
        return Wording(self.letter, versions.her_text(self._box) if is_hers else self.text, is_hers)

    @transaction.atomic
    def ask(self, user: User | None, *, again: bool = False) -> "Wording":
        """Have the waiting lines translated, but for those that have failed. Gives how things then stand."""
        lock("translations")
        stored = {row.line: row for row in self._rows.all()}
        fresh = {"source": languages.active(), "target": self.letter.language}
        rows = [stored.get(line) or LetterLine(line=line, **fresh) for line in self.waiting]
        due = [
            row
            for row in rows
            if not (row.text or llm.is_under_way(row.asked_at)) and (again or not row.failure)
        ]
        for row in due:
            row.failure, row.asked_at, row.user = "", timezone.now(), user
            row.save()
        if due:
            translate_letter.enqueue(*(row.pk for row in due))
        return Wording(self.letter, self.typed, self.is_hers)


@queue.job("aiassist.translate_letter", "click", attempts=1)
def translate_letter(*ids: int) -> None:
    if not (rows := list(LetterLine.objects.filter(pk__in=ids, text="").order_by("pk"))):
        return
    with translation.override(rows[0].source):
        made = translate_lines([row.line for row in rows], rows[0].source, rows[0].target, rows[0].user)
    for row in rows:
        text, why = made[row.line]
        readings = read_closely(text, row.target)
        LetterLine.objects.filter(pk=row.pk).update(text=text, failure=why, readings=readings, asked_at=None)


@queue.job("aiassist.forget_letter_lines", every=timedelta(hours=1))
def forget_lines() -> None:
    LetterLine.objects.filter(created_at__lt=timezone.now() - LINES_KEPT).delete()
