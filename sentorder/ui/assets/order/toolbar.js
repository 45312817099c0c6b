import { el } from "../base/dom.js";
import { editorHabits } from "./editor.js";

const EDITOR_ICONS = {
  undo: "M6 3 2.5 6.5 6 10M3 6.5h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "M10 3l3.5 3.5L10 10M13 6.5H6.5a3.5 3.5 0 0 0 0 7H9",
  compact: "M2 8h12M5.5 2 8 4.5 10.5 2M5.5 14 8 11.5l2.5 2.5",
  enlarge: "M9.5 2.5h4v4M13.5 2.5 9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  clear: "M4 4l8 8M12 4l-8 8",
};
export const COMMAND_KEY = /Mac|iPhone|iPad/.test(navigator.platform) ? "⌘" : "Ctrl";

/** A quiet button with an icon. Its label is dropped where there is no room. */
export function editorButton(icon, label, tip, onclick) {
  const [svg, path] = ["svg", "path"].map((name) => window.document.createElementNS("http://www.w3.org/2000/svg", name));
  path.setAttribute("d", EDITOR_ICONS[icon]);
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", true);
  svg.append(path);
  return Object.assign(el("button.edit-tool", { "aria-label": label, title: tip }, svg, el("span", {}, label)), { onclick });
}

/** Above the list: the way of working, what to do with a selection, and undo. */
export function editorToolbar(editor) {
  const { sortable } = editor;
  const { selection, list } = sortable;
  const mode = (label, title, picking) => Object.assign(el("button", { title }, label), { onclick: () => editor.setPicking(picking) });
  const drag = mode("Drag", "Move sentences up and down (P switches)", false);
  const pick = mode("Pick one by one", "Pick the first sentence, then the next (P switches)", true);

  const count = el("b");
  const clear = () => {
    selection.clear();
    sortable.rows[sortable.chosen]?.focus({ preventScroll: true }); // this button is about to go
  };
  const selected = el(
    "div.selected", { role: "group", "aria-label": "Selected sentences" },
    count,
    editorButton("up", "Move up", "Move up (Shift+↑)", () => sortable.step(selection.block[0], -1)),
    editorButton("down", "Move down", "Move down (Shift+↓)", () => sortable.step(selection.block.at(-1), 1)),
    editorButton("clear", "Clear the selection", "Clear the selection (Esc)", clear),
  );

  const setCompact = (on) => {
    compact.ariaPressed = list.classList.toggle("compact", on);
    editorHabits.put("compact", on);
  };
  const toggleCompact = () => {
    setCompact(!list.classList.contains("compact"));
    sortable.rows[sortable.chosen]?.scrollIntoView({ block: "nearest" });
  };
  const compact = editorButton("compact", "Compact", "Shorten the sentences, to see more of them (V)", toggleCompact);
  const undo = editorButton("undo", "Undo", `Undo (${COMMAND_KEY}+Z)`, () => editor.undo());
  const redo = editorButton("redo", "Redo", `Redo (${COMMAND_KEY}+Shift+Z)`, () => editor.redo());
  setCompact(editorHabits.get("compact"));

  // A long list can end so neatly at the window's edge that it looks whole.
  const size = el("span.edit-size", {}, `${sortable.rows.length} sentences`);
  const modes = el("div.edit-modes", { role: "group", "aria-label": "Way of ordering" }, drag, pick);
  return {
    node: el("div.edit-bar", {}, modes, selected, size, el("div.edit-tools", {}, compact, undo, redo)),
    toggleCompact,
    refresh() {
      drag.ariaPressed = !editor.picking;
      pick.ariaPressed = editor.picking;
      // Not `disabled`, which would throw the focus out at the last step.
      undo.ariaDisabled = !editor.done.length;
      redo.ariaDisabled = !editor.undone.length;
      selected.hidden = !selection.numbers.size;
      count.textContent = `${selection.numbers.size} selected`;
    },
  };
}
