// This room's rules, as the host writes them, a chapter at a time.

/** @import { Entry } from "protocol" */
/** @import { Session } from "../client/session.js" */
import { _, read } from "../client/language.js";
import { h } from "../ui/dom.js";
import { board, framed } from "../ui/frame.js";
import { waitingSign } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { fan } from "../ui/widgets.js";

const EMBLEMS = ["scenes/tile-rules", "cards/back-dragon", "icons/coin"];
const COLOURS = /** @type {const} */ (["sky", "jade", "orange"]);
const FELT_WIDTH = 290;

/**
 * @param {Pick<Session, "room" | "rulebook">} session
 * @param {{chapter: number}} reading
 */
export function rulesPage({ room, rulebook }, reading) {
  if (!rulebook) return framed("rulebook", _("Rules"), [waitingSign(_("Loading"))]);
  const { title, entries } = rulebook.chapters[reading.chapter];
  const tabs = rulebook.chapters.map((chapter, at) => {
    const onclick = () => {
      reading.chapter = at;
      document.querySelector(".rulebook .framed-body")?.scrollTo(0, 0);
    };
    const properties = { "aria-pressed": at === reading.chapter, onclick };
    return h("button.centred", properties, sprite(EMBLEMS[at]), read(chapter.title));
  });
  const terms = (room?.about.lines ?? []).map((line) => h("p", read(line)));
  return framed(
    "rulebook",
    _("Rules"),
    [
      !reading.chapter && terms.length > 0 && h(".plaque", terms),
      board(COLOURS[reading.chapter], read(title), [entries.map(entry)]),
    ],
    { tabs: h("nav.chapters.row", tabs) },
  );
}

/** @param {Entry} entry */
function entry({ title, text, cards, emblem, answers = [] }) {
  const plays = cards ? [cards, ...answers] : [];
  const all = plays.flat().length;
  const felt = plays.flatMap((play, at) => [
    at > 0 && sprite("icons/next"),
    fan(play, { width: ((FELT_WIDTH - 24 * answers.length) * play.length) / all, height: 64 }),
  ]);
  return h(
    ".rule",
    h(
      ".row",
      emblem && h("span.rule-emblem.centred", sprite(emblem)),
      h("span.lines", h("h3", read(title)), h("p", read(text))),
    ),
    cards && h(".examples.centred", felt),
  );
}
