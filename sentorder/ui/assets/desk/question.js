import { el } from "../base/dom.js";
import { browserStore } from "../base/storage.js";
import { keyCap } from "./judging.js";
import { actionButton, openDialog } from "./screens.js";

/**
 * What to type for each level: its place, unless that would contradict a label that is a number.
 * Then it is the label's own number, and "" where that is missing or begins another's.
 */
export function levelKeys(levels) {
  const numbers = levels.map(([label]) => parseInt(label.normalize("NFKC").replace(/^[−–]/, "-")));
  const contradicts = numbers.some((number, at) => Math.abs(number) < 10 && number !== at + 1);
  if (!contradicts && numbers.some(isNaN)) return levels.map((_, at) => `${at + 1}`);
  const keys = numbers.map((number) => (isNaN(number) ? "" : `${number}`));
  return keys.map((key) => (keys.filter((other) => other.startsWith(key)).length > 1 ? "" : key));
}

/** A level's key and label. A label that is its own key stands once. */
export function levelName(label, key) {
  const name = el(label === label.toLowerCase() ? "bdi.lower" : "bdi", {}, label);
  return el("b.level", {}, key && Number(label) !== Number(key) ? keyCap(key) : "", name);
}

/** The same key can mean the best under one question and the worst under the next, so a box holds the keys. */
export function announceNewQuestion(desk, { wording, levels }) {
  const { machine } = desk;
  const [asked, kept] = [JSON.stringify([wording, levels.map((level) => level.slice(0, 2))]), machine.personalKey("asked")];
  const before = desk.asked ?? browserStore.get(kept) ?? (machine.work.earlier.length ? JSON.stringify(desk.data.usual_question) : asked);
  desk.asked = asked;
  if (asked === before) return desk.dialogIsOpen || browserStore.put(kept, asked);
  desk.node.parentNode.querySelector("dialog:has(.asked)")?.remove();
  const keys = levelKeys(levels);
  const scale = levels.map(([label, meaning, colour], at) => el("li", { style: `--tone: ${colour}` }, levelName(label, keys[at]), el("bdi", {}, meaning)));
  const start = actionButton("button.primary", () => machine.unsettled || dialog.close(), "Continue");
  const text = el("div.scroll", {}, el("p.asked", { dir: "auto" }, wording), el("ul.scale", {}, ...scale));
  const dialog = openDialog(desk, "This is a different question", text, start);
  dialog.addEventListener("close", () => browserStore.put(kept, asked));
  start.focus();
}
