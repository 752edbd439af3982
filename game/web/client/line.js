// One connection to the room: a WebSocket, or long polling where that is refused or hangs.

/** @import { FromClient, FromRoom, Hello } from "protocol" */
import { randomKey } from "./identity.js";
import { Failure, post } from "./requests.js";

/** @typedef {"unknown" | "socket" | "polling"} Transport What has been found to work. */

const PING_EVERY = 2000;
const ROOM_PINGS_EVERY = 3000;
const SILENCE = 5000;
const LISTEN_EVERY = 500;
/** A socket that has worked once is worth the several round trips that it takes on a slow network. */
const SOCKET_WITHIN = { unknown: 2000, socket: 3500, polling: 250 };
/** A room that closes refuses requests while its last words may still be on their way down. */
const LAST_WORDS = 300;

/** A line opens once. After `lost` or `close` it says nothing more. Its `name` is empty until the room has answered. */
export class Line {
  /**
   * @param {Hello} hello
   * @param {(message: FromRoom) => void} hear
   * @param {(failure: Failure | null) => void} lost
   * @param {Transport} transport
   */
  constructor(hello, hear, lost, transport) {
    this.hello = { ...hello, sleeps: true, keeps_deals: false };
    this.hear = hear;
    this.lost = lost;
    this.transport = transport;
    this.key = randomKey();
    this.name = "";
    this.closed = false;
    this.heardAt = Date.now();
    /** @type {Promise<unknown>} */
    this.sending = Promise.resolve();
    /** @type {WebSocket | null} */
    this.socket = null;
    this.pinging = 0;
    this.pulse = setInterval(() => this.check(SILENCE), LISTEN_EVERY);
    this.patience = setTimeout(() => this.poll(), SOCKET_WITHIN[transport]);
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
      this.transport = "socket";
      this.heardAt = Date.now();
      socket.onclose = () => this.fail();
      socket.onmessage = (event) => this.take(JSON.parse(event.data));
      socket.send(JSON.stringify(this.hello));
    };
  }

  async poll() {
    this.dropSocket();
    this.heardAt = Date.now();
    let asked = post(`api/hello?${this.key}`, this.hello);
    while (!this.closed) {
      const messages = await asked;
      if (messages instanceof Failure || !messages.length) {
        this.fail(messages instanceof Failure ? messages : null);
        return;
      }
      // A socket that failed only while the network was down says nothing about the next one.
      if (this.transport === "unknown") this.transport = "polling";
      for (const message of messages) this.take(message);
      if (!this.closed) asked = post(`api/poll?${this.key}`, null);
    }
  }

  /** @param {FromRoom} message */
  take(message) {
    if (this.closed) return;
    if (!this.name) this.pingLater();
    this.name = this.key;
    this.heardAt = Date.now();
    this.hear(message);
  }

  /** @param {FromClient} message */
  send(message) {
    if (!this.name || this.closed) return this.sending;
    this.pingLater();
    if (this.socket) this.socket.send(JSON.stringify(message));
    else {
      this.sending = this.sending.then(async () => {
        const answer = this.closed || (await post(`api/send?${this.name}`, message));
        if (answer instanceof Failure) setTimeout(() => this.fail(answer), LAST_WORDS);
      });
    }
    return this.sending;
  }

  /** Any message counts as a ping. */
  pingLater() {
    clearTimeout(this.pinging);
    this.pinging = setTimeout(() => this.send({ type: "ping" }), PING_EVERY);
  }

  /** @param {number} silence how long the room may have said nothing */
  check(silence) {
    if (Date.now() - this.heardAt > silence) this.fail();
  }

  /** A connection that died in the background gives no sign of it, so one missed ping is enough. */
  wake() {
    this.check(ROOM_PINGS_EVERY + LISTEN_EVERY);
    this.send({ type: "ping" });
  }

  /** @param {Failure | null} [failure] */
  fail(failure = null) {
    if (this.closed) return;
    this.close();
    this.lost(failure);
  }

  close() {
    this.closed = true;
    clearInterval(this.pulse);
    clearTimeout(this.pinging);
    this.dropSocket();
  }

  dropSocket() {
    clearTimeout(this.patience);
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    this.socket = null;
  }
}
