// The front page's side of the server: whether this browser may open rooms, opening one, and the rooms that it knows.

/** @import { Arrange, Face, FromRoom, Me, RoomPreview, Shelved, Terms } from "protocol" */
import { PROTOCOL } from "../catalogue.js";
import { PATH } from "../client/address.js";
import { deviceKey } from "../client/identity.js";
import { _ } from "../client/language.js";
import { recall, remember } from "../client/memory.js";
import { reasonText } from "../client/reasons.js";
import { answerTo, Failure } from "../client/requests.js";
import { noteVisit, visits } from "../client/visits.js";

const ASK_AGAIN_AFTER = 2000;
/** Each look wakes a room, and one at a room that has expired counts as a guess. */
const DOORS_LOOKED_AT = 3;

/** @param {FromRoom | Failure} answer one that was not hoped for */
export function troubleText(answer) {
  if (!(answer instanceof Failure) && answer.type === "goodbye") return reasonText(answer.trouble, true);
  const { reason = "", status = 0 } = answer instanceof Failure ? answer : {};
  if (status === 400) return _("The server does not take these rules. Pick them again.");
  return reason || _("The server cannot be reached. Check that this phone is online, and try again.");
}

export class Server {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** @type {boolean | null} Null until the server has said. */
    this.mayOpen = null;
    this.secret = "";
    /** @type {Me | null} This browser's career there. */
    this.me = null;
    this.oldLink = false;
    this.trouble = "";
    /** @type {Shelved[] | null} */
    this.shelf = null;
    /** @type {Map<string, RoomPreview>} by code */
    this.doors = new Map();
  }

  /** The rooms of this server that the browser has been in, newest first. */
  get rooms() {
    return visits().flatMap(([path, visit]) => {
      const code = path.slice(-7, -1);
      return path === `${PATH}rooms/${code}/` && visit.secret ? [{ code, ...visit }] : [];
    });
  }

  /** @param {string} fromLink the secret, which may be empty */
  async start(fromLink) {
    const [access, shelf] = await Promise.all([this.tryLinks(fromLink), answerTo("api/front", { type: "ask_shelf" })]);
    if (!(shelf instanceof Failure) && shelf.type === "shelf") this.shelf = shelf.rules;
    this.trouble = access || (this.shelf ? "" : troubleText(shelf));
    if (this.trouble) setTimeout(() => this.start(fromLink), ASK_AGAIN_AFTER);
    this.changed();
  }

  /**
   * An old link in a chat must not cost a browser the newer secret that it has kept.
   * @param {string} fromLink
   */
  async tryLinks(fromLink) {
    const kept = recall().serverSecrets?.[PATH] ?? "";
    const secrets = [...new Set([fromLink, kept])].filter(Boolean);
    for (const secret of secrets.length ? secrets : [""]) {
      const answer = await this.offer(secret);
      if (answer instanceof Failure || answer.type !== "server_preview") return troubleText(answer);
      if (answer.may_open) return "";
    }
    Object.assign(this, { mayOpen: false, oldLink: secrets.length > 0 });
    if (kept) this.keepSecret("");
    return "";
  }

  /** @param {string} secret */
  async offer(secret) {
    const answer = await answerTo("api/front", {
      type: "server_request",
      protocol: PROTOCOL,
      device: deviceKey(),
      secret,
    });
    if (answer instanceof Failure || answer.type !== "server_preview") return answer;
    this.me = answer.me ?? null;
    if (this.me && !recall().face) remember({ face: this.me.face });
    if (answer.may_open) {
      Object.assign(this, { mayOpen: true, oldLink: false, secret });
      if (secret) this.keepSecret(secret);
    }
    return answer;
  }

  /** @param {string} secret */
  keepSecret(secret) {
    remember({ serverSecrets: { ...recall().serverSecrets, [PATH]: secret } });
  }

  lookAtRooms() {
    for (const { code } of this.rooms.slice(0, DOORS_LOOKED_AT)) this.lookAt(code);
  }

  /** @param {string} code */
  async lookAt(code) {
    const request = /** @type {const} */ ({ type: "preview_request", protocol: PROTOCOL, device: deviceKey() });
    const answer = await answerTo(`rooms/${code}/api/door`, request);
    if (answer instanceof Failure) return answer;
    if (answer.type === "preview") this.doors.set(code, answer);
    const gone = answer.type === "goodbye" && ["no_such_room", "host_left", "removed"].includes(answer.trouble);
    if (gone) noteVisit(`${PATH}rooms/${code}/`, null);
    this.changed();
    return answer;
  }

  /**
   * Asked again with the same `token`, the server opens no second room.
   * @param {{token: string, owner: Face, terms: Terms, format: Arrange["format"]}} wanted
   * @returns {Promise<string>} what went wrong, or nothing once the browser is on its way to the room
   */
  async open({ token, owner, terms, format }) {
    const fields = { protocol: PROTOCOL, device: deviceKey(), secret: this.secret, token, owner, terms, format };
    const create = () => answerTo("api/front", { type: "create_room", ...fields });
    let answer = await create();
    if (answer instanceof Failure && !answer.status) answer = await create();
    if (answer instanceof Failure || answer.type !== "room_created") return troubleText(answer);
    const { code, room, secret } = answer;
    noteVisit(`${PATH}rooms/${code}/`, { ticket: { ...owner, room, token, seated: true }, secret, host: owner });
    remember({ face: owner, lastSetUp: { terms, format } });
    goToRoom(code, secret);
    return "";
  }
}

/**
 * The history's spare entry, which an open sheet has, is taken over, so that one Back leads from the room to here.
 * @param {string} code
 */
export function goToRoom(code, secret = "", base = PATH) {
  location[history.state?.spare ? "replace" : "assign"](`${base}rooms/${code}/${secret && `#${secret}`}`);
}
