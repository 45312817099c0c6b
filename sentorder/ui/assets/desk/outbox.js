import { randomKey } from "../base/calls.js";
import { browserStore } from "../base/storage.js";
import { ServerClock } from "./clock.js";

const MOST_AT_ONCE = 20; // as the server takes

/**
 * One person's answers that have no receipt yet. They outlast a reload and a server restart.
 * Each is dated `at` the server's time; one that cannot be yet is held until the next reply.
 */
export class Outbox {
  constructor(study, person) {
    this.everyone = `sentorder:${study}:answer:`;
    // An entry per answer, so that two tabs cannot overwrite each other's.
    this.prefix = `${this.everyone}${person}:`;
    this.clock = new ServerClock();
    this.unconfirmed = new Map(); // every tab sends what it has seen until it has its own receipt
    this.given = new Map(); // each task's last answer from this browser
    this.latest = 0;
    this.collect();
  }

  /** In the sequence in which they were given. */
  get answers() {
    return [...this.unconfirmed.values()].sort((a, b) => (a.earliest ?? 0) - (b.earliest ?? 0) || a.given - b.given);
  }

  get ready() {
    return this.answers.filter(({ at }) => at).slice(0, MOST_AT_ONCE);
  }

  waitsFor(task) {
    return this.answers.some((answer) => answer.task === task);
  }

  get othersWaiting() {
    return browserStore.keys(this.everyone).some((key) => !key.startsWith(this.prefix));
  }

  /** True if the browser refused to store an answer, which is then in memory only. */
  get isFragile() {
    return [...browserStore.spare.keys()].some((key) => key.startsWith(this.prefix));
  }

  add(fields) {
    const earliest = Math.max(this.clock.earliest, this.latest + 1);
    const isSure = this.clock.isSure && this.answers.every(({ at }) => at);
    this.keep({ ...fields, key: randomKey(), given: Date.now(), earliest, at: isSure ? earliest : undefined });
  }

  keep(answer) {
    browserStore.put(this.prefix + answer.key, answer);
    this.note([answer]);
  }

  /** Takes in what an earlier visit or another tab has left. */
  collect() {
    this.note(browserStore.keys(this.prefix).map((key) => browserStore.get(key)).filter(Boolean));
  }

  note(answers) {
    for (const answer of answers) this.unconfirmed.set(answer.key, answer);
    for (const answer of this.answers) {
      const before = this.given.get(answer.task);
      if (!(before?.earliest > answer.earliest)) this.given.set(answer.task, answer);
      this.latest = Math.max(this.latest, answer.at ?? answer.earliest ?? 0);
    }
  }

  confirm({ key }) {
    this.unconfirmed.delete(key);
    browserStore.drop(this.prefix + key);
  }

  setClock(now, journeyMs) {
    this.clock.set(now, journeyMs);
    let floor = 0;
    for (const answer of this.answers) {
      floor = answer.at ?? Math.max(floor + 1, answer.earliest ?? 0, this.clock.at(answer.given));
      if (!answer.at) this.keep({ ...answer, at: floor });
    }
  }
}
