// Getting into one's career and staying there: the door, the personal link's key, and the line.

/** @import { DisconnectReason, Face, FromClient, FromRoom, Hello, Me, ServerPreview } from "protocol" */
/** @import { Transport } from "../client/line.js" */
import { PROTOCOL } from "../catalogue.js";
import { linkSecret } from "../client/address.js";
import { becomeSomebodyElse, deviceKey, randomKey } from "../client/identity.js";
import { Line } from "../client/line.js";
import { recall, remember } from "../client/memory.js";
import { personalKeyIn } from "../client/personal-link.js";
import { answerTo, Failure } from "../client/requests.js";
import { redraw } from "../ui/dom.js";

const REDIAL_AFTER = 500;
const KNOCK_AFTER = 2000;
const LINE_WITHIN = 15000;
const FRONT = new URL("..", location.href).pathname;

export class Connection {
  /** @param {(message: FromRoom) => void} tell */
  constructor(tell) {
    this.tell = tell;
    /** @type {ServerPreview | null} */
    this.door = null;
    /** @type {{key: string, me: Me | null} | null} A personal link that waits for a yes, or that leads nowhere. */
    this.offered = null;
    /** @type {DisconnectReason | null} After a goodbye, only a tap dials again. */
    this.trouble = null;
    /** @type {Hello | null} */
    this.hello = null;
    /** @type {Line | null} */
    this.line = null;
    /** @type {Transport} */
    this.transport = "unknown";
    /** @type {number | null} */
    this.unreachableSince = null;
    /** The server's own words, while it forbids the request. */
    this.refusal = "";
    /** Whether there is a page above this one: a server's front page, or a LAN's room. */
    this.hasFront = false;
    this.secret = "";
    this.timer = 0;
  }

  get isUp() {
    return Boolean(this.line?.name) && this.unreachableSince === null;
  }

  start() {
    const key = personalKeyIn(location.hash);
    // It must not stay in the address bar, from where it would be shared with the page.
    if (key) history.replaceState(null, "", location.pathname + location.search);
    for (const event of ["pageshow", "online"]) addEventListener(event, () => this.wake());
    document.addEventListener("visibilitychange", () => this.wake());
    // A page that is kept for Back would hold its line, and the table's time would run.
    addEventListener("pagehide", () => this.hangUp());
    this.knock(key);
    this.lookForFront();
  }

  async lookForFront() {
    const reply = await fetch("../", { method: "HEAD" }).catch(() => null);
    this.hasFront = Boolean(reply?.ok && !reply.redirected);
    redraw();
  }

  /** @param {string} key from a personal link, or empty */
  async knock(key = "") {
    this.hangUp();
    this.hello = this.trouble = this.offered = null;
    // Read first and asked about last, since the door sets the cookie to whichever key it is shown.
    const own = deviceKey();
    const linked = key && key !== own ? await this.ask(key, "") : null;
    const door = await this.lookAsMyself(own);
    if (linked instanceof Failure || door instanceof Failure) {
      this.noteFailure(door instanceof Failure ? door : null);
      this.timer = setTimeout(() => this.knock(key), KNOCK_AFTER);
      return;
    }
    Object.assign(this, { door, unreachableSince: null, refusal: "" });
    if (linked && (!linked.me || linked.me.id !== door?.me?.id)) this.offered = { key, me: linked.me ?? null };
    if (this.offered?.me && !door?.me) this.adopt();
    else if (!this.offered && door?.me) this.enter(door.me.face);
    redraw();
  }

  /**
   * An old link must not cost a browser the newer secret that it has kept.
   * @param {string} device
   */
  async lookAsMyself(device) {
    const kept = recall().serverSecrets?.[FRONT] ?? "";
    let door = null;
    for (const secret of new Set([linkSecret() || kept, kept])) {
      door = await this.ask(device, secret);
      this.secret = secret;
      if (door instanceof Failure || !door || door.may_practise) break;
    }
    return door;
  }

  /**
   * Null after a goodbye.
   * @param {string} device
   * @param {string} secret
   */
  async ask(device, secret) {
    const answer = await answerTo("api/door", { type: "preview_request", protocol: PROTOCOL, device, secret });
    if (answer instanceof Failure || answer.type === "server_preview") return answer;
    this.trouble = answer.type === "goodbye" ? answer.trouble : "bad_message";
    return null;
  }

  adopt() {
    if (!this.offered?.me) return;
    becomeSomebodyElse(this.offered.key);
    remember({ face: this.offered.me.face, lesson: 0 });
    // A room around this page is still the last person's.
    if (frameElement) parent.location.reload();
    else this.knock();
  }

  /** @param {Face} face which counts only for a career that is new */
  enter({ name = "", mascot }) {
    const who = { device: deviceKey(), secret: this.secret, name, mascot };
    this.hello = { type: "hello", protocol: PROTOCOL, token: randomKey(), ...who };
    this.dial();
  }

  /** @param {FromClient} message */
  send(message) {
    this.line?.send(message);
  }

  /** The line's name, or nothing if it stays down. Choosing a file hides the page, which may cost it the line. */
  async lineName() {
    this.wake();
    for (let waited = 0; !this.isUp && waited < LINE_WITHIN; waited += REDIAL_AFTER) {
      await new Promise((done) => setTimeout(done, REDIAL_AFTER));
    }
    return this.line?.name ?? "";
  }

  dial() {
    this.hangUp();
    // A tab that nobody looks at must not take the career from one that is in use.
    if (!this.hello || document.hidden) return;
    this.line = new Line(
      this.hello,
      (message) => this.hear(message),
      (failure) => this.redial(failure),
      this.transport,
    );
  }

  /** @param {Failure | null} failure */
  redial(failure) {
    this.hangUp();
    const pause = failure?.reason ? KNOCK_AFTER : this.unreachableSince === null ? 0 : REDIAL_AFTER;
    this.timer = setTimeout(() => this.dial(), pause);
    this.noteFailure(failure);
  }

  /** @param {Failure | null} failure */
  noteFailure(failure) {
    this.unreachableSince ??= Date.now();
    this.refusal = failure?.reason ?? "";
    redraw();
  }

  hangUp() {
    clearTimeout(this.timer);
    this.transport = this.line?.transport ?? this.transport;
    this.line?.close();
    this.line = null;
  }

  wake() {
    if (document.hidden || !this.hello) return;
    if (this.unreachableSince === null && this.line) {
      this.line.wake();
      return;
    }
    this.unreachableSince &&= Date.now();
    this.dial();
  }

  /** @param {FromRoom} message */
  hear(message) {
    if (message.type === "ping" && this.unreachableSince === null) return;
    Object.assign(this, { unreachableSince: null, refusal: "" });
    if (message.type === "goodbye") {
      this.hangUp();
      Object.assign(this, { hello: null, trouble: message.trouble });
    }
    this.tell(message);
    redraw();
  }
}
