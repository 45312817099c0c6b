/** One person's answers that have no receipt yet. They outlast a reload and a server restart. */
class Outbox {
  constructor(study, person) {
    this.everyone = `sentorder:${study}:answer:`;
    // An entry per answer, so that two tabs cannot overwrite each other's.
    this.prefix = `${this.everyone}${person}:`;
  }

  get othersWaiting() {
    return browserStore.keys(this.everyone).some((key) => !key.startsWith(this.prefix));
  }

  get answers() {
    const found = browserStore.keys(this.prefix).map((key) => browserStore.get(key));
    return found.filter(Boolean).sort((a, b) => a.given - b.given);
  }

  /** An unsent answer to the same task gives way, so it can never arrive after its correction. */
  add(fields) {
    // Browsers offer their own UUIDs on HTTPS only.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const replaced = this.answers.filter(({ task, skip }) => task === fields.task && (skip || !fields.skip));
    const answer = this.keep({ ...fields, key, given: Date.now() });
    for (const old of replaced) this.remove(old.key);
    return answer;
  }

  keep(answer) {
    browserStore.put(this.prefix + answer.key, answer);
    return answer;
  }

  /** True if the browser refused to store an answer, which is then in memory only. */
  get isFragile() {
    return [...browserStore.spare.keys()].some((key) => key.startsWith(this.prefix));
  }

  remove(key) {
    browserStore.drop(this.prefix + key);
  }
}
