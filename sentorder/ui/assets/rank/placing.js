import { el } from "../base/dom.js";
import { digitOf, keyCap } from "../desk/judging.js";
import { actionButton } from "../desk/screens.js";

const PLACES = ["1st", "2nd", "3rd", "4th", "5th"];

const distinct = (ranks) => [...new Set(ranks)].filter(Boolean).sort();
const isTieKey = (event) => event.key === "=" || digitOf(event) === "0";

// The two ways to answer. Each gives {ranks(), isTaken(text), places(text), node, keys, refresh(), onKey(event)}.

/** Of two texts: one key or click is the answer. */
export function choosing(ranks, answer) {
  const choice = (given, key, label, shortcuts) => {
    const button = actionButton("button.choice", () => answer(given), keyCap(key), label);
    button.ariaPressed = String(given) === String(ranks);
    button.ariaLabel = label;
    button.ariaKeyShortcuts = shortcuts;
    return button;
  };
  const [left, tie, right] = [
    choice([1, 2], "←", "Text 1 is better", "ArrowLeft 1"),
    choice([1, 1], "=", "A tie", "= 0"),
    choice([2, 1], "→", "Text 2 is better", "ArrowRight 2"),
  ];
  return {
    ranks: () => ranks,
    isTaken: (text) => ranks?.[text] === 1,
    places: () => "",
    node: el("div.either", {}, left, tie, right),
    keys: [],
    refresh() {},
    onKey(event) {
      const button = isTieKey(event) ? tie : { ArrowLeft: left, ArrowRight: right, 1: left, 2: right }[digitOf(event) ?? event.key];
      button?.click();
      return Boolean(button);
    },
  };
}

/** Of more: each text gets a place, and none has one to begin with. `null` is no place. */
export function placing(desk, size, start) {
  const history = [start ?? Array(size).fill(null)];
  const now = () => history.at(-1);
  let tieWith = null; // the place that the next key shares
  const keep = () => {
    tieWith = null;
    desk.act("edit", { ...desk.machine.state.draft, ranks: now() });
  };
  const put = (text, place) => {
    if (desk.locked || desk.machine.unsettled) return;
    history.push(now().with(text, place));
    keep();
  };
  const buttons = now().map((_, text) =>
    PLACES.slice(0, size).map((name, at) => {
      const button = el("button", { type: "button", "aria-label": `Text ${text + 1} in ${name} place` }, name);
      button.onclick = (event) => {
        put(text, now()[text] === at + 1 ? null : at + 1);
        if (event.detail) button.blur(); // so that Enter saves
      };
      return button;
    })
  );
  const undo = actionButton("button.plain", () => {
    history.pop();
    keep();
    undo.blur();
  }, "Undo");
  const standing = el("p.standing", { role: "status" });
  const pickByKey = (text) => {
    const free = PLACES.findIndex((_, at) => !now().includes(at + 1)) + 1;
    put(text, tieWith ?? (now()[text] ? null : free));
  };
  const sign = (shown, spoken) => el("span.sign", { role: "img", "aria-label": spoken }, shown);
  const chips = (place) => now().flatMap((rank, text) => (rank === place ? [sign("=", "tied with"), el("b", {}, el("span", {}, "Text "), `${text + 1}`)] : [])).slice(1);
  return {
    ranks: () => (now().includes(null) ? null : now().map((rank) => distinct(now()).indexOf(rank) + 1)),
    isTaken: (text) => Boolean(now()[text]),
    places: (text) => el("div.places", {}, ...buttons[text]),
    node: el("div.placed", {}, standing, undo),
    keys: [keyCap("1"), "–", keyCap(`${size}`), " pick the next best   ", keyCap("="), " between two ties them   ", keyCap("Z"), " undo   "],
    undo,
    refresh() {
      buttons.forEach((row, text) => row.forEach((button, at) => (button.ariaPressed = now()[text] === at + 1)));
      undo.disabled = history.length < 2;
      const placed = distinct(now()).flatMap((place) => [sign("›", "before"), ...chips(place), ...(place === tieWith ? [sign("= …", "tied with the next")] : [])]);
      const left = now().filter((rank) => !rank).length;
      const rest = left === size ? "Give each text a place. Texts may share one." : `${left} to place`;
      const shown = el("span", {}, ...(left < size ? [el("small", {}, "Best")] : []), ...placed.slice(1), el("small", {}, left ? rest : "Worst"));
      if (shown.textContent !== standing.textContent) standing.replaceChildren(shown);
    },
    onKey(event) {
      const text = digitOf(event) - 1;
      if (isTieKey(event)) {
        const latest = now().find((rank, at) => rank && rank !== history.at(-2)?.[at]);
        tieWith = tieWith ? null : (history.length > 1 && latest) || distinct(now()).at(-1);
        this.refresh();
      } else if (text < size) pickByKey(text);
      else return false;
      return true;
    },
  };
}
