const AGREEMENT_MS = 2000;

/**
 * The server's time, counted on from its last reply. The device's own date is never used, only
 * how far it has moved, and that only where the steady clock may have stopped, as it does in sleep.
 */
export class ServerClock {
  /** A reply is as old as its journey, so an earlier one's reckoning stands if it can be right. */
  set(now, journeyMs) {
    const reckoned = this.heard ? this.earliest : now;
    this.heard = { now: Math.min(Math.max(reckoned, now), now + journeyMs), steady: performance.now(), wall: Date.now() };
  }

  /** It is this late at the least. */
  get earliest() {
    return this.heard.now + performance.now() - this.heard.steady;
  }

  get isSure() {
    return Math.abs(Date.now() - this.heard.wall - (performance.now() - this.heard.steady)) < AGREEMENT_MS;
  }

  /** Just after a reply: the server's time when the device's date was `wall`. */
  at(wall) {
    return this.heard.now - Math.max(0, this.heard.wall - wall);
  }
}
