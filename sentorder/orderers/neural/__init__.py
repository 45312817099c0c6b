"""The ranker with a pretrained encoder among its signals."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from importlib.resources import files
from pathlib import Path

from sentorder.errors import CannotOrder, InputError
from sentorder.orderers.neural.blend import Model, kind_of, models_from_json, spread
from sentorder.orderers.neural.encoder import VERSION, encoder_from
from sentorder.orderers.neural.heads import leads_of
from sentorder.orderers.neural.reading import MOST_PARTNERS, read
from sentorder.orderers.ranker import Ranker, View
from sentorder.orderers.ranker.evidence import Evidence, evidence_in
from sentorder.orderers.ranker.shipped import Shipped
from sentorder.text.analysis import Analysis
from sentorder.text.languages import base_language

_parsed = lru_cache(4)(models_from_json)


@dataclass(frozen=True)
class Neural(Ranker):
    name = "neural"
    label = "NEU"
    summary = "As ranker, with a pretrained encoder of English, which is downloaded once (49 MB)"

    encoder: str = ""
    weights: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.weights:
            self._models()  # a wrong file is refused before any work is done

    @cached_property
    def _stored(self) -> bytes:
        if not self.weights:
            return (files("sentorder.orderers") / "weights" / "neural.json").read_bytes()
        try:
            return Path(self.weights).expanduser().read_bytes()
        except OSError as error:
            raise InputError(f"{self.weights}: {error.strerror}") from None

    def _models(self) -> Shipped[Model]:
        try:
            return _parsed(self._stored, "your weights" if self.weights else "the shipped weights")
        except ValueError:
            advice = "make them with: sentorder train FILE --method neural"
            raise InputError(f"{self.weights}: these are not neural's weights; {advice}") from None

    @property
    def resource(self) -> str:
        own = f"+{hashlib.sha256(self._stored).hexdigest()[:8]}" if self.weights else ""
        return VERSION + own

    def check(self, analysis: Analysis) -> list[str]:
        if base_language(language := analysis.topic.language) != "en":
            raise CannotOrder(
                f"it needs English text, as its encoder knows no other, and the language is "
                f"{language!r}; 'ranker' works in any"
            )
        encoder_from(self.encoder)
        return super().check(analysis)

    def view(self, analysis: Analysis) -> View:
        plain, evidence, kind = super().view(analysis), evidence_in(analysis), kind_of(analysis)
        number, origin = self._models().unseen_by(analysis)
        heads, blends = self._models().models[number]
        reading = analysis.shared("neural", lambda: read(analysis, encoder_from(self.encoder)))
        notes = [] if evidence is Evidence.SENTENCES else list(plain.notes)
        notes.append(f"It took the sentences for {kind}.")
        if len(analysis) > MOST_PARTNERS + 1:
            notes.append(f"The encoder read each sentence beside only {MOST_PARTNERS} others.")
        return View(
            replace(plain.signals, leads=plain.signals.leads | leads_of(reading, heads)),
            spread(blends[kind][evidence], plain.weights),
            (kind, evidence),
            origin,
            notes,
        )
