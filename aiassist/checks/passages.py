"""A reply's sentences, parts and clauses, with what the classifier reads in each."""

from dataclasses import dataclass

from aiassist.checks.reply import Reply
from aiassist.checks.statements.reading import Chances, key, read_lightly
from aiassist.phrases import Span
from aiassist.sentences.splitting import MAX_SENTENCE

FAINT, POSSIBLE, LIKELY, CLEAR, SURE, CERTAIN = 0.12, 0.25, 0.5, 0.6, 0.75, 0.88


@dataclass(frozen=True)
class Passages:
    reply: Reply

    def all(self) -> list[str]:
        """All that a reading may be asked of."""
        reply = self.reply
        spans = (span for one in reply.sentences for span in (one, *reply.parts(one), *reply.clauses(one)))
        return list(dict.fromkeys(map(self._text, spans)))

    def is_close(self, span: Span) -> bool:
        """Whether the encoder has read it. If not, the letters alone are weighed, and are trusted less."""
        return key(self._text(span)) in self.reply.readings

    def chances(self, span: Span) -> Chances:
        text = self._text(span)
        close = self.reply.readings.get(key(text))
        return read_lightly(text) if close is None else close

    def chance(self, span: Span, *labels: str) -> float:
        chances = self.chances(span)
        return max((chances.get(label, 0.0) for label in labels), default=0.0)

    def _text(self, span: Span) -> str:
        return self.reply.as_written(span)[:MAX_SENTENCE].strip(" \n,;:-").rstrip(".") + "."
