/** `el("p.note", {dir: "auto"}, "text")`. Strings become text nodes, never markup. */
function el(spec, attributes = {}, ...children) {
  const [name, ...classes] = spec.split(".");
  const node = document.createElement(name);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

/** The browser's storage, or memory where the browser refuses it. */
class JsonStorage {
  constructor(name) {
    this.name = name;
    this.spare = new Map();
  }

  put(key, value) {
    try {
      window[this.name].setItem(key, JSON.stringify(value));
    } catch {
      this.spare.set(key, value);
    }
  }

  get(key) {
    try {
      return this.spare.get(key) ?? JSON.parse(window[this.name].getItem(key));
    } catch {
      return null;
    }
  }

  drop(key) {
    this.spare.delete(key);
    try {
      window[this.name].removeItem(key);
    } catch {}
  }

  keys(prefix) {
    const keys = [...this.spare.keys()];
    try {
      keys.push(...Object.keys(window[this.name]));
    } catch {}
    return keys.filter((key) => key.startsWith(prefix));
  }
}

const browserStore = new JsonStorage("localStorage");
const tabStore = new JsonStorage("sessionStorage");

/** A key press that is no part of typing, and no shortcut of the browser's. */
function isPlainKey(event) {
  const typing = event.composedPath()[0].matches?.("input:not([type=checkbox]), textarea, [contenteditable]");
  return !typing && !event.ctrlKey && !event.metaKey && !event.altKey;
}
