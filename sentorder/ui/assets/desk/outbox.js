/** One person's answers that have no receipt yet. They outlast a reload and a server restart. */
class Outbox {
  constructor(study, person) {
    this.everyone = `sentorder:${study}:answer:`;
    // An entry per answer, so that two tabs cannot overwrite each other's.
    this.prefix = `${this.everyone}${person}:`;
  }

  get othersWaiting() {
    return shelf.keys(this.everyone).some((key) => !key.startsWith(this.prefix));
  }

  get answers() {
    const found = shelf.keys(this.prefix).map((key) => shelf.get(key));
    return found.filter(Boolean).sort((a, b) => a.given - b.given);
  }

  add(answer) {
    // Browsers offer their own UUIDs on HTTPS only.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    shelf.put(this.prefix + key, { ...answer, key, given: Date.now() });
    return key;
  }

  remove(key) {
    shelf.drop(this.prefix + key);
  }
}
