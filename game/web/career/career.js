// A career as this page knows it: the pages that are stacked, the table that is open, and the way back from each.

/** @import { FromClient, FromRoom, OpenDrill, PastPage, Promoted } from "protocol" */
/** @import { View } from "../ui/dom.js" */
/** @import { Heard } from "./solo-table.js" */
import { becomeSomebodyElse } from "../client/identity.js";
import { _, grouped, read, signed, plural } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { ALL_MASCOTS } from "../sheets/face.js";
import { closeAllSheets, toast } from "../ui/overlays.js";
import { fetchMissingPictures } from "../ui/pictures.js";
import { sound } from "../ui/sound.js";
import { Connection } from "./connection.js";
import { SoloTable } from "./solo-table.js";

/** @typedef {{ask: FromClient | null, view: () => View, scrolled?: number}} Page `ask` fetches what it shows. */

/** What the form of a first visit starts from. */
function lastFace() {
  return { name: memory.face?.name ?? "", mascot: memory.face?.mascot ?? ALL_MASCOTS[0] };
}

export class Career {
  /**
   * @param {(career: Career) => Page} first
   * @param {boolean} benched its person may be called away, so a match is practice
   * @param {boolean} cameForPage and not for a table that was left open
   */
  constructor(first, benched, cameForPage) {
    this.benched = benched;
    this.connection = new Connection((message) => this.hear(message));
    /** @type {Heard} */
    this.heard = {};
    /** @type {Map<number, PastPage>} By the deal that each comes before. */
    this.past = new Map();
    this.pages = [first(this)];
    this.asked = "";
    /** @type {SoloTable | null} */
    this.table = null;
    this.opening = false;
    /** @type {"close" | "give_up" | "play_out" | null} What is done to a table that is not to be shown. */
    this.leaving = cameForPage ? "close" : null;
    /** @type {FromClient[]} What leaving each table opens, the last first: a replay, and the match before it. */
    this.trail = [];
    /** @type {FromClient | null} The stage that a place's lesson leads on to. */
    this.afterLesson = null;
    /** @type {{drills: OpenDrill[], rights: boolean[]}} One sitting of the 错题本. */
    this.sitting = { drills: [], rights: [] };
    /** @type {Map<number, number>} The choice of hands, by stage. */
    this.hands = new Map();
    /** @type {string[]} Held back while a deal is played. */
    this.news = [];
    /** @type {Promoted | null} */
    this.promoted = null;
    this.newcomer = lastFace();
  }

  get me() {
    return this.heard.me ?? null;
  }

  get page() {
    return this.pages[this.pages.length - 1];
  }

  get busy() {
    return Boolean(this.me && this.connection.isUp && (this.opening || this.table));
  }

  /** Whether news would interrupt nothing. */
  get atEase() {
    return !this.table || this.table.director.showsResult;
  }

  /** @param {FromClient} message */
  send(message) {
    if (this.connection.isUp) this.connection.send(message);
    else toast(_("Reconnecting"));
    return this.connection.isUp;
  }

  /** @param {(career: Career) => Page} page */
  go(page) {
    this.noteScroll();
    toast("");
    this.pages.push(page(this));
  }

  back() {
    if (this.pages.length > 1) this.pages.pop();
    else if (frameElement) frameElement.dispatchEvent(new Event("leave"));
    else if (document.referrer.split("#")[0] === new URL("..", location.href).href) history.back();
    else location.assign("../");
  }

  noteScroll() {
    if (!this.table) this.page.scrolled = document.querySelector(".career .framed-body")?.scrollTop;
  }

  /**
   * @param {FromClient} opening
   * @param {FromClient[]} trail
   */
  open(opening, trail = []) {
    if (this.opening || !this.send(opening)) return;
    this.noteScroll();
    Object.assign(this, { opening: true, trail });
  }

  /** To the table before this one, or else to the page. */
  close() {
    const before = this.trail[this.trail.length - 1];
    if (before) this.open(before, this.trail.slice(0, -1));
    else this.send({ type: "close_table" });
  }

  /**
   * Ends the match, whether it is on the table or only saved.
   * @param {boolean} owesADeal
   */
  abandon(owesADeal) {
    if (!this.connection.isUp) return;
    this.leaving = owesADeal ? "play_out" : "give_up";
    if (this.table) this.leave();
    else this.open({ type: "resume_match" });
  }

  leave() {
    if (this.leaving === "play_out" || this.leaving === "give_up") this.send({ type: this.leaving });
    if (this.leaving !== "play_out") this.send({ type: "close_table" });
  }

  /** Before each draw: asks for what the screen needs, and gives any news that has waited. */
  keepUp() {
    /** @type {FromClient | null} */
    let wanted = this.page.ask;
    const kind = this.table?.opened.kind;
    if (kind === "stage") wanted = { type: "ask_page", page: "journey" };
    else if (kind === "lesson" || kind === "puzzle") wanted = { type: "ask_page", page: "home" };
    if (wanted && this.me && this.connection.isUp && JSON.stringify(wanted) !== this.asked) {
      this.asked = JSON.stringify(wanted);
      this.connection.send(wanted);
    }
    if (this.news.length && this.atEase) toast(this.news.splice(0).join("\n"));
  }

  /** @param {FromRoom} message */
  hear(message) {
    const { table } = this;
    Object.assign(this.heard, { [message.type]: message });
    switch (message.type) {
      case "me":
        if (!this.heard.shelf) this.connection.send({ type: "ask_shelf" });
        remember({ face: message.face, look: message.face.look ?? {}, props: message.props ?? [] });
        fetchMissingPictures();
        break;
      case "table_opened":
        this.clearTable();
        this.table = new SoloTable(message, (action) => this.connection.send(action));
        if (this.leaving) this.leave();
        break;
      case "table_closed":
        this.clearTable();
        Object.assign(this, { leaving: null, trail: [] });
        break;
      case "past_page":
        this.past.set(message.before, message);
        break;
      case "drills":
        this.sitting = { drills: message.drills, rights: [] };
        if (message.drills.length) this.open(message.drills[0]);
        else toast(_("No mistake is due. Come back tomorrow, or after a few more deals."));
        break;
      case "earned": {
        const paid = !table && message.coins ? _("You earn {coins} coins.", { coins: grouped(message.coins) }) : "";
        if (paid) sound("coins");
        if (table) table.heard.earned = message;
        this.news.push(...[paid, read(message.text)].filter(Boolean));
        break;
      }
      case "promoted":
        this.promoted = message;
        break;
      case "told":
        toast(read(message.text));
        break;
      case "chat_throttled":
        this.opening = false;
        toast(_("Not so fast! Try again in a moment."));
        break;
      case "goodbye":
        this.clearTable();
        closeAllSheets();
        this.heard = {};
        this.past.clear();
        this.pages.length = 1;
        if (message.trouble === "removed") {
          becomeSomebodyElse();
          remember({ lesson: 0, look: {}, props: [] });
          this.newcomer = lastFace();
        }
        break;
      default:
        table?.hear(message);
        if (message.type === "update" && message.public.outcome && this.leaving === "play_out") {
          this.finishLeaving(message.public.outcome.points[message.private?.seat ?? 0]);
        }
    }
  }

  /** One of the two messages that lead here follows every hello, after which the server has forgotten what was asked. */
  clearTable() {
    if (this.table || this.opening) closeAllSheets();
    this.table?.director.clear();
    Object.assign(this, { table: null, opening: false, asked: "" });
  }

  /** @param {number} points */
  finishLeaving(points) {
    this.leaving = "give_up";
    this.leave();
    this.news.unshift(
      plural("The deal was played out for you: {points} coin", "The deal was played out for you: {points} coins", {
        points: signed(points),
      }),
    );
  }
}
