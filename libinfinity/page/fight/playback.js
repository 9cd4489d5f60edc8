/** @import { Combatant, Fight } from "../data/fight.js" */

export const playSpeeds = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** Where the viewer is in a fight and whom it watches. Listeners hear of changes once a frame. */
export class Playback {
  playing = false;
  speed = 1;
  /** @type {Combatant | undefined} */
  selected;

  /** @type {(() => void)[]} */
  #listeners = [];
  #frame = 0;
  /** @type {((cued: boolean) => void)[]} */
  #selectionListeners = [];
  /** The part of a tick that has been played and not yet shown. */
  #carry = 0;
  #lastFrameTime = 0;

  /** @param {Fight} fight */
  constructor(fight) {
    this.fight = fight;
    this.rate = fight.about.tick_rate;
    this.first = fight.about.first_tick;
    this.last = fight.about.end_tick - 1;
    this.tick = this.first;
  }

  /**
   * How far through the fight a tick is, from 0 to 1.
   * @param {number} tick
   */
  shareOf(tick) {
    return (tick - this.first) / Math.max(this.last - this.first, 1);
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * The listener hears at once of each choice of a combatant or of nobody, and whether `cue` made it.
   * @param {(cued: boolean) => void} listener
   */
  listenToSelection(listener) {
    this.#selectionListeners.push(listener);
  }

  /** @param {number} tick */
  seek(tick) {
    this.tick = Math.max(this.first, Math.min(Math.round(tick), this.last));
    this.changed();
  }

  /**
   * Stops at a tick.
   * @param {number} tick
   */
  hold(tick) {
    this.playing = false;
    this.seek(tick);
  }

  toggle() {
    this.playing = !this.playing;
    this.#lastFrameTime = performance.now();
    this.seek(this.playing && this.tick === this.last ? 0 : this.tick);
  }

  /** @param {number} index into playSpeeds; beyond either end changes nothing */
  setSpeed(index) {
    this.speed = playSpeeds[index] ?? this.speed;
    this.changed();
  }

  /** @param {Combatant | undefined} who */
  select(who, cued = false) {
    this.selected = who;
    for (const listener of this.#selectionListeners) listener(cued);
    this.changed();
  }

  /**
   * Stops at a moment and has the camera frame its subject.
   * @param {number} tick
   * @param {Combatant | undefined} who
   */
  cue(tick, who) {
    this.hold(tick);
    this.select(who, true);
  }

  changed() {
    if (this.#frame === 0) this.#frame = requestAnimationFrame(() => this.#show());
  }

  stop() {
    this.playing = false;
    this.#listeners = [];
  }

  #show() {
    this.#frame = 0;
    if (this.playing) this.#advance();
    for (const listener of this.#listeners) listener();
  }

  #advance() {
    const now = performance.now();
    const longestFrame = 250; // ms; a hidden tab gets no frames, and should not skip ahead on return
    this.#carry += (Math.min(now - this.#lastFrameTime, longestFrame) / 1000) * this.rate * this.speed;
    this.#lastFrameTime = now;
    this.seek(this.tick + Math.floor(this.#carry));
    this.#carry %= 1;
    this.playing = this.tick < this.last;
  }
}
