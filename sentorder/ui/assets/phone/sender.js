import { call, pause, randomKey } from "../base/calls.js";
import { browserStore } from "../base/storage.js";

/** This phone in one room: its key, and its last answer, which is sent until its fate is known. */
export class Sender {
  constructor(address, onChange) {
    Object.assign(this, { address, onChange, name: `sentorder:room:${address.toLowerCase()}` });
    if (!this.kept) this.keep({ key: randomKey(), number: 0 });
    this.send();
  }

  /** Read anew each time, as another tab may have answered. */
  get kept() {
    return browserStore.get(this.name);
  }

  keep(changes) {
    browserStore.put(this.name, { ...this.kept, ...changes });
  }

  /** The last answer to a step, and the last that is known to be stored. */
  at(step) {
    return [this.kept.last, this.kept.stored].map((answer) => (answer?.step === step ? answer : undefined));
  }

  give(step, response) {
    const number = this.kept.number + 1;
    this.keep({ number, last: { step, number, response } });
    this.send();
    this.onChange();
  }

  async send() {
    if (this.sending) return;
    this.sending = true;
    for (let answer; (answer = this.kept.last) && !answer.fate; ) {
      const reply = await call(`${this.address}/answer`, { message: { ...answer, sender: this.kept.key } });
      this.failing = !reply?.fate;
      if (reply?.fate === "stored") this.keep({ stored: answer });
      if (reply?.fate && this.kept.last.number === answer.number) this.keep({ last: { ...answer, fate: reply.fate } });
      this.onChange();
      if (this.failing) await pause(500 + 1000 * Math.random());
    }
    this.sending = false;
  }
}
