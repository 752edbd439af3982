// What somebody who is outside can see of a room, and the link or PIN that they offer it.

/** @import { Goodbye, RoomPreview, DisconnectReason } from "protocol" */
import { PROTOCOL } from "../catalogue.js";
import { deviceKey } from "./identity.js";
import { recall, remember } from "./memory.js";
import { answerTo, Failure } from "./requests.js";

const LOOK_EVERY = 2000;
/** @type {DisconnectReason[]} These are over once the room is no longer locked. */
const LOCKED_OUT = ["wrong_pin", "too_many_pins", "not_invited", "not_let_in"];
/** @type {DisconnectReason[]} Each further look would count as one more guess at a code. */
const WRONG_CODE = ["no_such_room", "too_many_codes", "room_damaged"];

export class Admission {
  /**
   * @param {string} secret from the link
   * @param {(failure: Failure | null) => void} looked
   */
  constructor(secret, looked) {
    this.looked = looked;
    this.key = { secret, pin: "" };
    /** @type {RoomPreview | null} */
    this.preview = null;
    /** @type {DisconnectReason | null} */
    this.trouble = null;
    /** Whether the room shows this browser nothing at all. */
    this.barred = false;
    /** The server's own words, while it forbids the request. */
    this.refusal = "";
    this.oldLink = false;
    this.pinWasTyped = false;
    this.timer = 0;
    this.looks = 0;
  }

  get wrongCode() {
    return this.trouble !== null && WRONG_CODE.includes(this.trouble);
  }

  /**
   * Until `stop`.
   * @param {DisconnectReason | null} trouble what has sent the person here
   */
  watch(trouble) {
    this.trouble = trouble;
    if (this.wrongCode) this.preview = null;
    else this.look();
  }

  stop() {
    clearTimeout(this.timer);
    this.looks += 1;
  }

  /** @param {string} pin */
  tryPin(pin) {
    this.key.pin = pin;
    this.pinWasTyped = true;
    this.watch(null);
  }

  /** @param {string} secret the room's own, which those inside are told */
  passed(secret) {
    Object.assign(this, { key: { secret, pin: "" }, preview: null, trouble: null, barred: false, oldLink: false });
  }

  async look() {
    this.stop();
    const mine = this.looks;
    const answer = await answerTo("api/door", {
      type: "preview_request",
      protocol: PROTOCOL,
      device: deviceKey(),
      ...this.key,
    });
    if (mine !== this.looks) return;
    const failed = answer instanceof Failure;
    this.refusal = failed ? answer.reason : "";
    if (failed) {
      if (this.refusal) Object.assign(this, { barred: true, preview: null });
    } else if (answer.type === "preview" && this.recallsPin(answer)) {
      this.look();
      return;
    } else if (answer.type === "preview") this.see(answer);
    else if (answer.type === "goodbye") this.turnedAway(answer);
    if (!this.wrongCode) this.timer = setTimeout(() => this.look(), LOOK_EVERY);
    this.looked(failed && !this.refusal ? answer : null);
  }

  /**
   * The room knows a device only once it has sat down, so until then a reload has to bring the PIN again.
   * @param {RoomPreview} preview
   */
  recallsPin({ room, pin }) {
    const { typedPin } = recall();
    if (!pin || this.key.pin || typedPin?.room !== room) return false;
    this.key.pin = typedPin.pin;
    return true;
  }

  /** @param {RoomPreview} preview */
  see(preview) {
    const { secret, pin } = this.key;
    if (this.barred || (!preview.locked && this.trouble && LOCKED_OUT.includes(this.trouble))) this.trouble = null;
    if (preview.wrong_pin && this.pinWasTyped) this.trouble = "wrong_pin";
    if (pin) remember({ typedPin: preview.locked ? null : { room: preview.room, pin } });
    // A wrong key is not offered twice: each try counts against this address.
    if (preview.locked) this.key = { secret: "", pin: "" };
    this.oldLink = Boolean(preview.locked && (secret || this.oldLink));
    Object.assign(this, { preview, barred: false, pinWasTyped: false });
  }

  /** @param {Goodbye} goodbye */
  turnedAway({ trouble }) {
    this.trouble = trouble;
    this.barred = trouble !== "too_many_pins";
    if (this.barred) this.preview = null;
    else this.key.pin = "";
  }
}
