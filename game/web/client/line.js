// One connection to the room: a WebSocket, or long polling where that is refused or hangs.

/** @import { FromClient, FromRoom, Goodbye, Hello, PreviewRequest, RoomPreview } from "protocol" */
import { randomKey } from "./identity.js";

const PING_EVERY = 2000;
const SILENCE = 5000;
const ANSWER_WITHIN = 3000;
const SOCKET_WITHIN = 2000;
const SOCKET_AGAIN_WITHIN = 250;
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
 * @param {FromClient | null} message
 * @returns {Promise<FromRoom[]>}
 */
async function post(path, message) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), message ? ANSWER_WITHIN : SILENCE);
  try {
    const request = fetch(path, { method: "POST", body: message && JSON.stringify(message), signal: patience.signal });
    refused = await request.then(
      () => false,
      () => navigator.onLine && !patience.signal.aborted,
    );
    const reply = await request;
    if (reply.status === FORBIDDEN) return [{ type: "goodbye", trouble: "phones_off" }];
    if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
    const lines = (await reply.text()).split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  } finally {
    clearTimeout(timer);
  }
}

/** @param {PreviewRequest} message */
export async function askForPreview(message) {
  const [answer] = await post("api/door", message).catch(() => []);
  return /** @type {RoomPreview | Goodbye | null} Null if the room cannot be reached. */ (answer ?? null);
}

/** A line opens once. After `lost` or `close` it says nothing more. Its `name` is empty until the room has answered. */
export class Line {
  /**
   * @param {Hello} hello
   * @param {(message: FromRoom) => void} hear
   * @param {() => void} lost
   * @param {boolean} polls whether the line before had to, in which case a socket is hardly waited for
   */
  constructor(hello, hear, lost, polls) {
    this.hello = { ...hello, sleeps: true, keeps_deals: false };
    this.hear = hear;
    this.lost = lost;
    this.polls = polls;
    this.key = randomKey();
    this.name = "";
    this.closed = false;
    this.heardAt = Date.now();
    /** @type {Promise<unknown>} */
    this.sending = Promise.resolve();
    /** @type {WebSocket | null} */
    this.socket = null;
    this.pulse = setInterval(() => this.check(SILENCE), PING_EVERY);
    this.patience = setTimeout(() => this.poll(), polls ? SOCKET_AGAIN_WITHIN : SOCKET_WITHIN);
    try {
      this.dial();
    } catch {
      this.poll();
    }
  }

  /** Hello waits for the room's first word. Else a slow socket could bring it late, and take the polled line's seat. */
  dial() {
    const socket = new WebSocket(new URL(`api/socket?${this.key}`, location.href).href.replace("http", "ws"));
    this.socket = socket;
    socket.onclose = () => this.poll();
    socket.onmessage = () => {
      clearTimeout(this.patience);
      this.polls = refused = false;
      socket.onclose = () => this.fail();
      socket.onmessage = (event) => this.take(JSON.parse(event.data));
      socket.send(JSON.stringify(this.hello));
    };
  }

  async poll() {
    this.dropSocket();
    let asked = post(`api/hello?${this.key}`, this.hello);
    while (!this.closed) {
      const messages = await asked.catch(() => []);
      if (messages.length) this.polls = true;
      else this.fail();
      for (const message of messages) this.take(message);
      if (!this.closed) asked = post(`api/poll?${this.key}`, null);
    }
  }

  /** @param {FromRoom} message */
  take(message) {
    if (this.closed) return;
    this.name = this.key;
    this.heardAt = Date.now();
    this.hear(message);
  }

  /** @param {FromClient} message */
  send(message) {
    if (this.name && this.socket) this.socket.send(JSON.stringify(message));
    else if (this.name) {
      this.sending = this.sending
        .then(async () => this.closed || post(`api/send?${this.name}`, message))
        .catch(() => setTimeout(() => this.fail(), LAST_WORDS));
    }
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
    this.dropSocket();
  }

  dropSocket() {
    clearTimeout(this.patience);
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    this.socket = null;
  }
}
