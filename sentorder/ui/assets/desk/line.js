const LATE_MS = 2000;
const PATIENCE_MS = 8000; // for the first try; a slow network gets longer for each
const LONGEST_PAUSE_MS = 8000;

/** Calls the server, one call at a time, for as long as the machine needs it. */
export class Line {
  constructor(machine, url, isOpen) {
    Object.assign(this, { machine, url, isOpen, failures: 0 });
  }

  /** Now, unless the server has asked for a pause. */
  call() {
    if (this.calling) this.again = true;
    else if (!this.pause || this.machine.fault !== "busy") this.run();
  }

  async run() {
    const { machine } = this;
    clearTimeout(this.pause);
    Object.assign(this, { pause: null, again: false, calling: true });
    const late = setTimeout(() => {
      machine.fault ||= "late";
      machine.onChange();
    }, LATE_MS);
    const [message, began] = [machine.message(), performance.now()];
    const { reply, sources, reload, title, detail, fault } = await this.post(message);
    clearTimeout(late);
    this.calling = false;
    if (!this.isOpen()) {
      // Another page of the app is in view, and the answers must still get through.
      if (reply) machine.takeReceipts(message, reply, performance.now() - began);
      if (machine.outbox.answers.length && !title && !reload) setTimeout(() => this.run(), LATE_MS);
      return;
    }
    if (reload) return location.reload();
    if (reply) machine.receive(message, reply, sources, performance.now() - began);
    else if (title) machine.send("refused", { title, detail });
    else machine.miss(fault ?? "late");
    this.failures = reply?.work ? 0 : this.failures + 1;
    if (!this.failures && (this.again || machine.needsCall)) this.run();
    // At a random moment, or a crowd would come back all at once.
    else if (machine.needsCall) this.pause = setTimeout(() => this.run(), Math.min(500 * 2 ** this.failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2));
  }

  async post(message) {
    const request = new AbortController();
    const [limit, began] = [PATIENCE_MS * Math.min(this.failures + 1, 4), Date.now()];
    const patience = setTimeout(() => request.abort(), limit);
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(this.url, { method: "POST", headers, body: JSON.stringify(message), signal: request.signal });
      const body = await response.json();
      if (Date.now() - began > limit) return {}; // the device slept on it, so its time is stale
      return Array.isArray(body) ? { reply: body.pop(), sources: body } : body ?? {};
    } catch {
      return {};
    } finally {
      clearTimeout(patience);
    }
  }
}
