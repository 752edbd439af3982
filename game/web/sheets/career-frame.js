// The person's own pages, in a frame over the room, whose line stays up so that they can be called back.

/** @import { AppInRoom } from "../app.js" */
import { _ } from "../client/language.js";
import { memory, recall } from "../client/memory.js";
import { holdsCards, meIn } from "../client/people.js";
import { h, redraw } from "../ui/dom.js";
import { closeSheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { woodButton } from "../ui/widgets.js";
import { queueStatus } from "./bench.js";

/** @type {AppInRoom["session"] | null} */
let wearer = null;

// The language, the sound and the player's look may be changed inside the frame.
addEventListener("storage", () => {
  const worn = JSON.stringify(memory.look);
  const { look } = recall();
  if (look && JSON.stringify(look) !== worn) wearer?.send({ type: "dress", look });
  redraw();
});

/**
 * The frame keeps out of the browser's history. It is told of each Back, and cancels one that it has a use for.
 * @param {AppInRoom} app
 * @param {"mine" | "bench"} start
 */
export function careerFrame({ room, director, session }, start) {
  wearer = session;
  const me = meIn(room);
  const due = director.myTurn || room.up_next?.includes(room.you);
  const status = director.myTurn ? _("Your turn") : room.playing && !holdsCards(me) ? queueStatus(room) : "";
  const onback = () => {
    const inside = document.querySelector("iframe")?.contentWindow;
    if (inside?.dispatchEvent(new Event("back", { cancelable: true })) !== false) closeSheet();
  };
  const title = start === "mine" ? _("My profile") : _("On your own");
  return h(
    "section.veil.career-frame.column",
    { key: "career", role: "dialog", "aria-modal": true, "aria-label": title, onback },
    h(
      "header.row",
      { class: { due } },
      sprite("icons/bench"),
      h("p", { role: "status", class: { blinks: due } }, status || _("You are still in the room")),
      woodButton(_("To the hall"), closeSheet),
    ),
    h("iframe", {
      title,
      src: `${room.code ? "../../" : ""}me/?${start}`,
      born: (frame) => frame.addEventListener("leave", closeSheet),
    }),
  );
}
