"""Running text with citations and blanks, as LaTeX, Markdown or plain text, and its BibTeX."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from sentorder.report.render.latex import latex_comment, latex_text
from sentorder.report.render.paper import markdown_text
from sentorder.report.works import Work, Works

ProseFormat: TypeAlias = Literal["latex", "bibtex", "markdown", "text"]


@dataclass(frozen=True)
class Blank:
    """What only the owner knows."""

    wanted: str

    def __str__(self) -> str:
        return f"[To fill in: {self.wanted}]"


Piece: TypeAlias = str | Blank | Works
Sentence: TypeAlias = Sequence[Piece]  # with spaces between them, but none before punctuation


def series(phrases: Iterable[Sentence]) -> list[Piece]:
    """`a, b and c`."""
    *others, last = phrases
    first = [piece for phrase in others for piece in (*phrase, ",")]
    return [*first[:-1], *["and"] * bool(others), *last]


@dataclass(frozen=True)
class Prose:
    """`paragraphs` go by their titles. `comments` are for the author of a LaTeX file."""

    paragraphs: Mapping[str, Sequence[Sentence]]
    comments: Sequence[str] = ()

    @property
    def _pieces(self) -> list[Piece]:
        return [piece for own in self.paragraphs.values() for sentence in own for piece in sentence]

    @property
    def works(self) -> list[Work]:
        cited = {work for piece in self._pieces if isinstance(piece, tuple) for work in piece}
        return sorted(cited, key=lambda work: work.key)

    @property
    def blanks(self) -> int:
        return sum(isinstance(piece, Blank) for piece in self._pieces)

    def plain(self) -> list[str]:
        return [f"{title}. {' '.join(own)}" for title, own in self._written(_plain).items()]

    def text(self, form: ProseFormat) -> str:
        if form == "bibtex":
            return "\n".join(work.bibtex() for work in self.works)
        listing = list(map(str, self.works))
        if form == "latex":
            each = self._written(_latex).items()
            parts = ["\n".join([rf"\paragraph{{{title}.}}", *own]) for title, own in each]
            parts.append("\n".join(f"% {latex_comment(line)}" for line in self.comments))
        elif form == "markdown":
            parts = [f"**{t}.** {' '.join(own)}" for t, own in self._written(_markdown).items()]
            parts.append("\n".join(f"- {markdown_text(line)}" for line in listing))
        else:
            parts = [*self.plain(), "\n".join(listing)]
        return "\n\n".join(filter(None, parts)) + "\n"

    def _written(self, write: Callable[[Piece], str]) -> dict[str, list[str]]:
        def whole(sentence: Sentence) -> str:
            words = (write(piece) for piece in sentence if piece)
            return "".join(w if w.startswith((".", ",", ";")) else f" {w}" for w in words).strip()

        return {title: list(map(whole, own)) for title, own in self.paragraphs.items() if own}


def _plain(piece: Piece) -> str:
    if isinstance(piece, tuple):
        return f"({'; '.join(work.short for work in piece)})"
    return " ".join(str(piece).split())


def _markdown(piece: Piece) -> str:
    text = markdown_text(_plain(piece))
    return f"**{text}**" if isinstance(piece, Blank) else text


def _latex(piece: Piece) -> str:
    if isinstance(piece, tuple):
        return rf"\citep{{{','.join(work.key for work in piece)}}}"
    # This is read and edited, and in running text these need no guard.
    text = re.sub(r"-\{\}(?!-)", "-", latex_text(str(piece))).replace("{[}", "[")
    return rf"\textbf{{{text}}}" if isinstance(piece, Blank) else text
