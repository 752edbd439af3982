// Speech bubbles and thrown props. Away from the table they become toasts.

/** @import { Chat, RoomState, Say } from "protocol" */
/** @import { Director } from "./director.js" */
/** @import { Sitter } from "./seats.js" */
import { PHRASES } from "../catalogue.js";
import { _, nameOf } from "../client/language.js";
import { isMuted } from "../client/muting.js";
import { peopleOf } from "../client/people.js";
import { h, redraw } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { say, sound } from "../ui/sound.js";
import { placed, rem, viewport } from "../ui/viewport.js";

/** @param {Say} what */
export function remarkText({ phrase, text = "" }) {
  return phrase ? _(PHRASES[phrase]) : text;
}

export class Talk {
  /** @param {Director} director */
  constructor(director) {
    this.director = director;
    /** What has been typed. Once `sent`, it is kept until the room passes it on. */
    this.draft = { text: "", sent: false };
    /** @type {Map<number, {text: string}>} by member */
    this.bubbles = new Map();
  }

  /**
   * The member's seat, if the table is on screen and they sit at it.
   * @param {number} member
   */
  seatOf(member) {
    const { state, showsResult } = this.director;
    return state && !showsResult ? state.players.findIndex((player) => player.member === member) : -1;
  }

  /**
   * @param {Chat} chat
   * @param {RoomState} room
   */
  hear({ member, what }, room) {
    const [speaker] = peopleOf(room, [member]);
    if (!speaker || isMuted(room, member)) return;
    if (member === room.you && what.type === "say" && what.text && this.draft.sent) {
      Object.assign(this.draft, { text: "", sent: false });
    }
    const name = nameOf(speaker);
    if (what.type === "throw") {
      import("./props.js").then(
        ({ hearThrow }) => hearThrow(this, member, what, room),
        () => {},
      );
      return;
    }
    const bubble = { text: remarkText(what) };
    sound("chat");
    if (what.phrase) say(speaker, `say-${what.phrase}`);
    if (this.seatOf(member) < 0) {
      toast(_("{name}: {text}", { name, text: bubble.text }));
      return;
    }
    this.bubbles.set(member, bubble);
    const burst = () => {
      if (this.bubbles.get(member) === bubble) this.bubbles.delete(member);
      redraw();
    };
    setTimeout(burst, 3500 + 60 * bubble.text.length);
  }

  /** @param {Sitter} sitter */
  bubble({ state, seat, spot: { plate, head, speech } }) {
    const { member } = state.players[seat];
    const bubble = this.bubbles.get(member);
    if (!bubble) return null;
    const about = { key: `${member} ${bubble.text}`, role: "status" };
    if (speech) return h(".speech.row", { style: placed(speech) }, h("p.bubble.name", about, bubble.text));
    // It keeps off the cards where it can: others' speech stands above their plates.
    const right = head.x > viewport.width * 0.6;
    const style = {
      [right ? "right" : "left"]: rem(right ? viewport.width - plate.x - plate.width : Math.max(plate.x, head.x - 60)),
      bottom: rem(viewport.height - Math.max(plate.y - 6, bubble.text.length > 20 ? 130 : 60)),
    };
    return h("p.bubble", { ...about, class: { right }, style }, bubble.text);
  }
}
