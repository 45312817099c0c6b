import { el, isComposing } from "../base/dom.js";
import { scrollPanelTo } from "./writing.js";

// Not every mark: those of kana and of Indic scripts make another letter.
const SEARCH_IGNORES = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670\u00ad\u200e\u200f]/g;
const SEARCH_ALIKE = { ß: "ss", ς: "σ", ı: "i", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", "’": "'", "‘": "'", "“": '"', "”": '"' };

/** `text` without case and accents, and for each unit of it the [start, end] that it came from. */
function foldForSearch(text) {
  let folded = "";
  const origins = [];
  for (const { 0: letter, index } of text.matchAll(/\s+|.[\p{M}\uff9e\uff9f]*/gu)) {
    const bare = letter.normalize("NFKD").toLowerCase().replace(SEARCH_IGNORES, "").normalize("NFC");
    folded += bare && !bare.trim() ? " " : (SEARCH_ALIKE[bare] ?? bare);
    while (origins.length < folded.length) origins.push([index, index + letter.length]);
  }
  return { folded, origins };
}

/** Finds literal text in `lines`, which are elements that hold a sentence each. */
export class SourceSearch {
  constructor(lines, scroller) {
    Object.assign(this, { lines, scroller, hits: [], at: 0 });
    this.input = el("input", { type: "search", dir: "auto", placeholder: "Search", "aria-label": "Search the articles" });
    this.tally = el("span.tally", { "aria-live": "polite" });
    this.steppers = [["Previous match", "↑", -1], ["Next match", "↓", 1]].map(([label, sign, step]) => {
      const button = el("button", { "aria-label": label, title: label, hidden: "" }, sign);
      button.onclick = () => this.show(this.at + step);
      return button;
    });
    this.node = el("div.finder", { role: "search" }, this.input, this.tally, el("kbd", { "aria-hidden": true }, "/"), ...this.steppers);
    this.input.oninput = () => this.find();
    this.input.onkeydown = (event) => this.key(event);
  }

  focus() {
    const { activeElement } = this.node.getRootNode();
    if (activeElement !== this.input) this.cameFrom = activeElement;
    this.input.focus();
    this.input.select();
  }

  key(event) {
    if (event.ctrlKey || event.metaKey) return;
    // Outside the shadow root this is not seen as typing, and Streamlit has one-letter shortcuts.
    event.stopPropagation();
    if (isComposing(event)) return;
    if (event.key === "Enter") {
      this.show(this.at + (event.shiftKey ? -1 : 1));
    } else if (event.key === "Escape") {
      this.input.value = "";
      this.find();
      this.input.blur();
      this.cameFrom?.focus({ preventScroll: true });
      this.cameFrom = null;
    }
  }

  find() {
    this.index ??= this.lines.map((line) => ({ line, text: line.textContent, ...foldForSearch(line.textContent) }));
    this.query = foldForSearch(this.input.value).folded.trim();
    this.hits = this.index.flatMap((entry) => this.highlight(entry));
    for (const button of this.steppers) button.hidden = !this.hits.length;
    this.show(0);
  }

  highlight({ line, text, folded, origins }) {
    const { query } = this;
    const [parts, hits] = [[], []];
    let done = 0;
    for (let at = query ? folded.indexOf(query) : -1; at >= 0; at = folded.indexOf(query, at + query.length)) {
      const [start, end] = [origins[at][0], origins[at + query.length - 1][1]];
      if (start < done) continue; // "s" is twice in one "ß"
      hits.push(el("mark", {}, text.slice(start, end)));
      parts.push(text.slice(done, start), hits.at(-1));
      done = end;
    }
    if (hits.length || line.childElementCount) line.replaceChildren(...parts, text.slice(done));
    return hits;
  }

  show(at) {
    const { hits } = this;
    if (!hits.length) {
      this.tally.textContent = this.query ? "No match" : "";
      return;
    }
    hits[this.at]?.classList.remove("found");
    this.at = (at + hits.length) % hits.length;
    hits[this.at].classList.add("found");
    this.tally.textContent = `${this.at + 1} of ${hits.length}`;
    scrollPanelTo(this.scroller, hits[this.at]);
  }
}
