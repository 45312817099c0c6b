/** `el("p.note", {dir: "auto"}, "text")`. Strings become text nodes, never markup. */
export function el(spec, attributes = {}, ...children) {
  const [name, ...classes] = spec.split(".");
  const node = window.document.createElement(name);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

/** A key press that is no part of typing, and no shortcut of the browser's. */
export function isPlainKey(event) {
  const typing = event.composedPath()[0].matches?.("input:not([type=checkbox]), textarea, [contenteditable]");
  return !typing && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** A key that belongs to an input method. Safari ends the composition before its Enter arrives. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** A shortcut's letter. On an Arabic or a Cyrillic layout it goes by the key's place. */
export function shortcutLetter(event) {
  if (/^[ -~]$/.test(event.key)) return event.key.toLowerCase();
  return /^Key(.)$/.exec(event.code)?.[1].toLowerCase();
}
