import { el, isPlainKey, shortcutLetter } from "../base/dom.js";
import { browserStore } from "../base/storage.js";
import { deskComponent } from "../desk/desk.js";
import { commentField, keyCap } from "../desk/judging.js";
import { actionButton } from "../desk/screens.js";
import { choosing, placing } from "./placing.js";
import { versionsOf } from "./versions.js";

/** A button that turns a class of `body` on and off. */
function viewSwitch(body, label, name, isOn, onChange = () => {}) {
  const turn = (on) => (button.ariaPressed = body.classList.toggle(name, on));
  const button = actionButton("button.plain.switch", (event) => {
    onChange(turn());
    if (event.detail) button.blur(); // so that Enter saves
  }, label);
  turn(isOn);
  return { button, turn };
}

export default deskComponent((desk, task, draft) => {
  const start = { comment: "", ranks: null, ...task.answer, ...draft };
  const isPair = task.orders.length === 2;
  const answer = (ranks) => desk.answer({ ranks, comment: comment.value });
  const way = isPair ? choosing(start.ranks, answer) : placing(desk, task.orders.length, start.ranks);
  const canSave = () => Boolean(way.ranks() && desk.machine.state.draft);
  const save = actionButton("button.primary", () => canSave() && answer(way.ranks()));
  // Enter in the comment saves a correction, as in Grade, but never a first answer.
  const comment = commentField(desk, start.comment, () => task.answer && save.click());

  const versions = versionsOf(task);
  const cards = versions.lists.map((list, at) => el("section.version", { "aria-label": `Text ${at + 1}` }, el("h3", {}, `Text ${at + 1}`), list, way.places(at)));
  const body = el("div.task.ranking", {}, el("div.versions.scroll", { style: `--texts: ${cards.length}` }, ...cards));
  // Every task opens with its texts whole, so that they are read.
  const compact = viewSwitch(body, "Compact", "compact", false);
  const kept = desk.machine.personalKey("sources");
  const sources = desk.sources && viewSwitch(body, "Sources", "with-sources", Boolean(browserStore.get(kept)), (on) => browserStore.put(kept, on));
  desk.sources?.node.addEventListener("wanted", () => sources.turn(true));
  const keys = el("span.keys", {}, ...way.keys, keyCap("C"), " comment");
  body.append(el("div.remarks", {}, comment, keys, compact.button, sources?.button ?? ""));

  return {
    heading: "Rank these texts",
    hint: `Only the order differs${versions.sharesEnds ? ", and not where the text is grey" : ""}.`,
    body,
    field: comment,
    controls: el("footer.verdict", {}, way.node, save),
    refresh() {
      way.refresh();
      cards.forEach((card, at) => card.classList.toggle("taken", way.isTaken(at)));
      save.textContent = task.answer ? "Save the correction" : "Save and continue";
      save.disabled = !canSave();
      save.hidden = isPair && save.disabled;
      comment.readOnly = desk.locked;
    },
    onKey(event) {
      const [target, letter] = [event.composedPath()[0], shortcutLetter(event)];
      const isUndo = letter === "z" && !event.shiftKey && !target.matches?.("input");
      if (!isUndo && (!isPlainKey(event) || desk.sources?.node.matches(":focus-within") && event.key.startsWith("Arrow"))) return;
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (isUndo && way.undo) way.undo.click();
      else if (step) versions.step(step);
      else if (event.key === "Enter" && !target.matches?.("button, a")) save.click();
      else if (letter === "c") comment.focus();
      else if (letter === "v") compact.button.click();
      else if (!way.onKey(event)) return;
      event.preventDefault();
    },
  };
});
