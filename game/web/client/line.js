// One connection to the room: events come down a stream, and messages go up one request at a time.

/** @import { FromClient, FromRoom, Goodbye, Hello, PreviewRequest, RoomPreview } from "protocol" */

const PING_EVERY = 2000;
const SILENCE = 5000;
const ANSWER_WITHIN = 3000;
/** A room that closes refuses requests while its last words may still be on their way down. */
const LAST_WORDS = 300;
const FORBIDDEN = 403;
let refused = false;

/** Whether the last request was turned away at once although the network is up, as by a port where nothing listens. */
export function wasRefused() {
  return refused;
}

/**
 * @param {string} path
 * @param {FromClient} message
 */
async function post(path, message) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_WITHIN);
  try {
    const request = fetch(path, { method: "POST", body: JSON.stringify(message), signal: patience.signal });
    refused = await request.then(
      () => false,
      () => navigator.onLine && !patience.signal.aborted,
    );
    const reply = await request;
    if (reply.status === FORBIDDEN) return { type: "goodbye", trouble: "phones_off" };
    if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
    return JSON.parse((await reply.text()) || "{}");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {PreviewRequest} message
 * @returns {Promise<RoomPreview | Goodbye | null>} null if the room cannot be reached
 */
export function askForPreview(message) {
  return post("/api/door", message).catch(() => null);
}

/** A line opens once. After `lost` or `close` it says nothing more. */
export class Line {
  /**
   * @param {Hello} hello
   * @param {(message: FromRoom) => void} hear
   * @param {() => void} lost
   */
  constructor(hello, hear, lost) {
    this.hear = hear;
    this.lost = lost;
    this.name = "";
    this.closed = false;
    this.heardAt = Date.now();
    /** @type {EventSource | null} */
    this.events = null;
    /** @type {Promise<unknown>} */
    this.sending = Promise.resolve();
    this.pulse = setInterval(() => this.check(SILENCE), PING_EVERY);
    post("/api/hello", hello).then(
      (answer) => this.open(answer),
      () => this.fail(),
    );
  }

  /** @param {{line: string} | Goodbye} answer */
  open(answer) {
    if (this.closed) return;
    if (!("line" in answer)) {
      this.hear(answer);
      return;
    }
    this.events = new EventSource(`/api/events?${answer.line}`);
    this.events.onerror = () => this.fail();
    this.events.onmessage = (event) => {
      this.name = answer.line;
      this.heardAt = Date.now();
      this.hear(JSON.parse(event.data));
    };
  }

  /** @param {FromClient} message */
  send(message) {
    if (!this.name) return this.sending;
    this.sending = this.sending
      .then(() => this.closed || post(`/api/send?${this.name}`, message))
      .catch(() => setTimeout(() => this.fail(), LAST_WORDS));
    return this.sending;
  }

  /** @param {number} silence how long the room may have said nothing */
  check(silence) {
    if (Date.now() - this.heardAt > silence) this.fail();
    else this.send({ type: "ping" });
  }

  /** A connection that died in the background gives no sign of it, so one missed ping is enough. */
  wake() {
    this.check(PING_EVERY * 1.25);
  }

  fail() {
    if (this.closed) return;
    this.close();
    this.lost();
  }

  close() {
    this.closed = true;
    clearInterval(this.pulse);
    this.events?.close();
  }
}
