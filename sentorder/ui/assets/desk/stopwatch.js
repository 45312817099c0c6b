import { browserStore } from "../base/storage.js";

/** The time spent on one task, across reloads, while it is in view. */
export class Stopwatch {
  constructor(key) {
    this.key = key;
    this.bankedMs = Number(browserStore.get(key)) || 0;
    this.since = null;
  }

  get seconds() {
    return Math.round(this.bankedMs + (this.since === null ? 0 : performance.now() - this.since)) / 1000;
  }

  run(running) {
    if (running === (this.since !== null)) return;
    this.bankedMs = 1000 * this.seconds;
    this.since = running ? performance.now() : null;
    if (!running) browserStore.put(this.key, this.bankedMs);
  }

  discard() {
    this.since = null;
    browserStore.drop(this.key);
  }
}
