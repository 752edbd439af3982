// The night's page. Once a match is over, its standings are kept until the person leaves them, whatever the room does.

/** @import { NightState } from "protocol" */

/** It is `due` from the end of a match until it opens. With `again`, the person has asked for another round. */
export class Finale {
  constructor() {
    /** @type {NightState | null} */
    this.night = null;
    this.open = this.due = this.again = this.over = false;
  }

  /**
   * @param {NightState} night
   * @param {boolean} unattended a big screen has nobody to close it
   */
  hear(night, unattended) {
    const wasOver = this.over;
    this.over = Boolean(night.finished);
    if (this.over && !wasOver) Object.assign(this, { night, due: true, again: false });
    else if (wasOver && !this.over && (unattended || this.again || !this.night?.deals)) this.close();
    else if (this.night && (this.over || !this.night.finished)) this.night = night;
    // The coach may finish after the room has moved on.
    if (this.night?.reviewing && !night.reviewing && night.deals?.length === this.night.deals?.length) {
      this.night = { ...this.night, standings: night.standings, awards: night.awards, reviewing: false };
    }
    if (this.due && !this.over) this.show(night);
  }

  /** @param {NightState | null} night */
  show(night) {
    this.night ??= night;
    this.open = this.night !== null;
    this.due = false;
  }

  close() {
    this.night = null;
    this.open = this.due = this.again = false;
  }
}
