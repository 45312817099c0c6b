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
    const { status, body } = await this.post(message);
    clearTimeout(late);
    this.calling = false;
    if (!this.isOpen()) return;
    if (status === 200) machine.receive(message, body, performance.now() - began);
    else if (body?.reload) return location.reload();
    else if (body?.title) machine.send("refused", body);
    else machine.miss(body?.fault ?? "late");
    this.failures = body?.work ? 0 : this.failures + 1;
    if (!this.failures && (this.again || machine.needsCall)) this.run();
    // At a random moment, or a crowd would come back all at once.
    else if (machine.needsCall) this.pause = setTimeout(() => this.run(), Math.min(500 * 2 ** this.failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2));
  }

  async post(message) {
    const request = new AbortController();
    const patience = setTimeout(() => request.abort(), PATIENCE_MS * Math.min(this.failures + 1, 4));
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(this.url, { method: "POST", headers, body: JSON.stringify(message), signal: request.signal });
      return { status: response.status, body: await response.json() };
    } catch {
      return {};
    } finally {
      clearTimeout(patience);
    }
  }
}
