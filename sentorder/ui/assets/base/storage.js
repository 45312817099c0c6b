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
    } catch {
      // then it was in memory only
    }
  }

  keys(prefix) {
    const keys = [...this.spare.keys()];
    try {
      keys.push(...Object.keys(window[this.name]));
    } catch {
      // then all are in memory
    }
    return keys.filter((key) => key.startsWith(prefix));
  }
}

export const browserStore = new JsonStorage("localStorage");
export const tabStore = new JsonStorage("sessionStorage");
