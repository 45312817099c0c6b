import { call, pause, randomKey } from "../base/calls.js";

const POLL_MS = 200;
const SETTLE_MS = 500; // a double press must not reveal a text that nobody has read
const JOB_MS = 600_000;

/** Where the talk stands, and what each key does to that. No DOM. */
export class Show {
  constructor(address, onChange) {
    Object.assign(this, { address, onChange, revealed: [], hands: [], queue: Promise.resolve(), settled: 0 });
    this.wish = { kind: "grading", topic: "" };
    this.past = null; // an earlier reveal that is on the screen, or 0 for the code
    this.act(() => this.open().then(() => this.prepare()));
    this.watch();
  }

  /** Calls go one at a time, so no reply is older than the one before it. */
  act(work) {
    return (this.queue = this.queue.then(work).catch(reportError).then(() => this.stopped || this.onChange()));
  }

  /** Until the server answers. Every command is safe to repeat. */
  async ask(what, details) {
    const message = { do: what, room: this.room?.id, step: this.room?.last, ...details };
    const patience = ["prepare", "next", "result"].includes(what) ? JOB_MS : 4000;
    while (!this.stopped) {
      const reply = await call(new URL("projector", window.document.baseURI), { message, patience });
      this.offline = !reply;
      if (reply) {
        if (reply.error || !["look", "result"].includes(what)) this.error = reply.error;
        if ("room" in reply) this.room = reply.room;
        return reply;
      }
      this.onChange();
      await pause(500);
    }
    return {};
  }

  async watch() {
    while (!this.stopped) {
      await this.act(() => this.ask("look").then(() => this.catchUp()));
      await pause(POLL_MS);
    }
  }

  async open() {
    const { room, link, qr, revealed } = await this.ask("open", { address: this.address });
    if (room) Object.assign(this, { code: room.code, link, qr, revealed, past: null });
    await this.catchUp();
  }

  async prepare() {
    this.onChange();
    const choices = await this.ask("prepare");
    if (!choices.topics) return;
    this.choices = choices;
    if (!choices.can_grade) this.wish.kind = "ordering";
  }

  /** Fetches the reveal that belongs on the screen. Another window may lead the same room. */
  async catchUp() {
    if (this.room && this.room.code !== this.code) return this.open();
    const step = this.room?.step;
    if (step?.revealed && !this.revealed.includes(step.id)) this.revealed.push(step.id);
    const wanted = this.room && (this.past ?? (step?.revealed && step.id));
    if (!wanted) this.result = null;
    else if (this.result?.step.id !== wanted) this.result = (await this.ask("result", { step: wanted })).result;
  }

  get screen() {
    if (!this.room) return this.room === null ? "closed" : "loading";
    if (this.result) return this.result.step.kind;
    return this.past === null && this.room.step ? "asking" : "lobby";
  }

  /** The screens before the present one. */
  get earlier() {
    return this.room?.step ? [0, ...this.revealed.filter((id) => id !== this.room.step.id)] : [];
  }

  move(work) {
    if (performance.now() < this.settled) return;
    this.settled = Infinity;
    this.act(() => Promise.resolve(work()).then(() => this.catchUp())).then(() => (this.settled = performance.now() + SETTLE_MS));
  }

  forward() {
    const { room, past } = this; // as seen when the key was pressed
    if (room === null) return this.move(() => this.open().then(() => this.prepare()));
    if (past !== null) return this.turnTo(this.earlier[this.earlier.indexOf(past) + 1] ?? null);
    if (room?.step && !room.step.revealed) return this.move(() => this.ask("reveal", { step: room.last }));
    this.next();
  }

  back() {
    const place = this.past === null ? this.earlier.length : this.earlier.indexOf(this.past);
    if (place > 0) this.turnTo(this.earlier[place - 1]);
  }

  turnTo(past) {
    this.past = past;
    this.settled = Math.max(this.settled, past === null ? performance.now() + SETTLE_MS : 0);
    this.act(() => this.catchUp());
  }

  /** A chosen topic holds for one step, and a chosen kind from then on. */
  next(kind) {
    if (!this.room) return;
    const step = this.room.last;
    this.move(async () => {
      const { error } = await this.ask("next", { step, topic: this.wish.topic, kind: kind ?? this.wish.kind });
      if (!error) Object.assign(this, { past: null, wish: { kind: kind ?? this.wish.kind, topic: "" } });
    });
  }

  raiseHand(place) {
    const level = this.screen === "asking" && this.room.step.levels[place];
    if (!level) return;
    const hand = { sender: randomKey(), step: this.room.step.id, number: 1, response: level.label };
    this.hands.push(hand);
    this.act(() => this.ask("hand", { hand }));
  }

  lowerHand() {
    if (this.screen !== "asking" || this.hands.at(-1)?.step !== this.room.step.id) return;
    const hand = { ...this.hands.pop(), number: 2, response: null };
    this.act(() => this.ask("hand", { hand }));
  }

  close() {
    this.move(() => this.ask("close"));
  }
}
