const FIRST_RESEND_MS = 2000;
const LAST_RESEND_MS = 8000;

/** Sends the outbox until every answer has its receipt, and knows what has been answered here. */
class AnswerSender {
  /** `desk` gives `node`, `data`, `expectsReply`, `request()`, `transmit(message)` and `refresh()`. */
  constructor(desk) {
    this.desk = desk;
    this.outbox = new Outbox(desk.data.study, desk.data.person);
    this.given = new Map(); // each task's last answer from this browser, in the sequence first given
    this.unconfirmed = new Map();
  }

  note(answer) {
    this.unconfirmed.set(answer.key, answer.task);
    this.given.set(answer.task, answer);
  }

  post(fields) {
    this.note(this.outbox.add(fields));
    this.desk.refresh();
    // Sending makes Streamlit redraw, which would hold up the next text. A hidden tab paints nothing.
    if (document.hidden) this.send();
    else requestAnimationFrame(() => setTimeout(() => this.send()));
    if (!this.timer) this.resend(FIRST_RESEND_MS);
  }

  /** Takes in the receipts; true if one of them refuses an answer, whose task is then open again. */
  receive() {
    let refused = false;
    for (const answer of this.outbox.answers) this.note(answer);
    for (const [key, task] of this.unconfirmed) {
      const receipt = this.desk.data.receipts[key];
      if (receipt === undefined) continue;
      this.outbox.remove(key);
      this.unconfirmed.delete(key);
      if (!refused) this.receipt = receipt;
      if (receipt) refused = this.given.delete(task);
    }
    if (!this.desk.data.trouble) this.sendWhatIsMissing();
    if (!this.pending) this.late = false;
    else if (!this.timer) this.resend(0);
    return refused;
  }

  /** A task that is answered and yet held: the study was put back from a backup, or another tab was refused. */
  sendWhatIsMissing() {
    const waiting = new Set(this.outbox.answers.map(({ task }) => task));
    for (const { key } of this.desk.data.tasks) {
      if (this.given.has(key) && !waiting.has(key)) this.note(this.outbox.keep(this.given.get(key)));
    }
  }

  get pending() {
    return this.outbox.answers.length > 0;
  }

  send(wait = FIRST_RESEND_MS) {
    this.desk.transmit({ answers: this.outbox.answers, ...this.desk.request() });
    this.desk.refresh();
    // A judge may answer faster than the wait, which must still run out if nothing comes back.
    if (!this.timer) this.resend(wait);
  }

  resend(wait) {
    const awaited = new Set(this.outbox.answers.map(({ key }) => key));
    this.timer = setTimeout(() => {
      this.timer = null;
      if (!this.desk.node.isConnected || !(this.pending || this.desk.expectsReply || this.desk.data.trouble)) return;
      this.late = wait > 0 && this.outbox.answers.some(({ key }) => awaited.has(key));
      this.send(this.late ? Math.min(2 * wait, LAST_RESEND_MS) : FIRST_RESEND_MS);
    }, wait);
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = null;
  }

  /** A style and a sentence. */
  get state() {
    const waiting = this.outbox.answers.length;
    if (waiting) {
      const [answers, they] = waiting > 1 ? [`Your last ${waiting} answers are`, "them"] : ["Your answer is", "it"];
      const kept = `${answers} kept ${this.outbox.isFragile ? "only while this page is open," : "in this browser"} and will be sent again.`;
      if (this.desk.data.trouble) return ["warning", `The study cannot store ${they} just now. ${kept}`];
      return this.late ? ["warning", `Not saved yet. ${kept}`] : ["", "Saving…"];
    }
    if (this.receipt) return ["warning", `Not saved: ${this.receipt}.`];
    if (this.outbox.othersWaiting) {
      return ["warning", "This browser holds someone else's unsaved answer. It is sent when they open their link here."];
    }
    return this.given.size ? ["saved", "✓ Saved"] : ["", ""];
  }
}
