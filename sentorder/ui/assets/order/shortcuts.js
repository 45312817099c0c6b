import { el, isPlainKey, shortcutLetter } from "../base/dom.js";
import { COMMAND_KEY } from "./toolbar.js";

/** The few keys that matter just now, for the footer. */
export function shortcutHints({ picking }) {
  const hints = [
    [["↑", "↓"], "choose"],
    ...(picking ? [[["Enter"], "place next"], [["X"], "take back"]] : [[["Shift", "↑", "↓"], "move"], [["X"], "select"]]),
    [["P"], picking ? "drag" : "pick one by one"],
    [[COMMAND_KEY, "Enter"], "save"],
  ];
  return hints.map(([keys, meaning]) => el("span", {}, ...keys.map((key) => el("kbd", {}, key)), ` ${meaning}`));
}

/** The keys that work wherever the focus is. Those of a row are in sortable/keys.js. */
export function editorShortcut(event, { editor, toolbar, column, save }) {
  const path = event.composedPath();
  if (event.isComposing || path.some((node) => node.localName === "dialog")) return null;
  const letter = shortcutLetter(event);
  if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    if (event.key === "Enter") return () => save.button.click();
    if (path[0].matches?.("input, textarea, [contenteditable]")) return null; // it has its own undo
    if (letter === "z") return () => (event.shiftKey ? editor.redo() : editor.undo());
    return letter === "y" ? () => editor.redo() : null;
  }
  if (!isPlainKey(event) || editor.sortable.grip) return null;
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    const scrollsText = path.includes(column.node) && path[0].matches(".scroll");
    return scrollsText ? null : () => editor.focus();
  }
  return {
    p: () => editor.setPicking(!editor.picking),
    v: toolbar.toggleCompact,
    t: () => column.toggle("paragraph"),
  }[letter];
}
