// What stands in for a career's pages, or covers them: a first visit, a personal link, a goodbye, a cut, a new rank.

/** @import { Me } from "protocol" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Career } from "./career.js" */
/** @import { Connection } from "./connection.js" */
import { _, nameOf, otherLanguage, read, switchLanguage } from "../client/language.js";
import { reasonText } from "../client/reasons.js";
import { faceFields } from "../sheets/face.js";
import { h, redraw } from "../ui/dom.js";
import { board, framed } from "../ui/frame.js";
import { sheet, waitingSign } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { badge, purse } from "../ui/purse.js";
import { atTheGate, button, named, woodButton } from "../ui/widgets.js";
import { askForLink } from "./personal-link.js";

/** A blip shorter than the first is not worth a word, and one shorter than the second leaves the screen in use. */
const [GRACE, SHORT_CUT] = [900, 8000];
let timer = 0;

/**
 * @param {Career} career
 * @param {Child[]} body
 * @param {Child[]} [buttons]
 */
function doorstep(career, body, buttons = []) {
  return framed("career.doorstep", _("On your own"), body, {
    tool: woodButton(otherLanguage(), switchLanguage),
    foot: [buttons.some(Boolean) && h(".buttons", buttons)],
    properties: { onback: career.connection.hasFront && !frameElement ? () => career.back() : null },
  });
}

/**
 * @param {string} title
 * @param {string} text
 */
function apology(title, text) {
  return board("sky", title, [h(".at-the-gate", atTheGate("lion", "think"), h("p.prose", { role: "status" }, text))]);
}

/**
 * The screen of somebody who is not in their career, or null.
 * @param {Career} career
 */
export function outside(career) {
  const { connection } = career;
  const { door, trouble, offered, hello } = connection;
  if (offered) return linkOffer(career, offered.me);
  if (trouble && trouble !== "needs_server_link") return parting(career, trouble);
  if (career.me) return null;
  if (!door || hello) return doorstep(career, [waitingSign(_("Connecting"))]);
  const paste = woodButton(_("I have a personal link"), () => askForLink(connection), "phone");
  if (trouble || !door.may_practise) {
    const why = _(
      "This game does not know you yet. Open a link to one of its rooms, or the link that its owner gives out. If you have played here before, open your personal link.",
    );
    return doorstep(career, [apology(_("You need a link"), why), paste]);
  }
  const { newcomer: draft } = career;
  const begin = () => connection.enter({ ...draft, name: draft.name.trim() });
  const form = board("orange", _("What shall we call you?"), [faceFields(draft, draft.mascot, begin)]);
  return doorstep(career, [sprite("scenes/trio", ".greeters"), form, paste], [button("gold", _("Start"), begin)]);
}

/** @param {Me} me */
function whose(me) {
  return h(".whose-career.entry.row", named(me.face, h("small.faded", read(me.title))), purse(me.coins));
}

/**
 * @param {Career} career
 * @param {Me | null} linked
 */
function linkOffer(career, linked) {
  const { connection } = career;
  const own = connection.door?.me;
  const stay = () => connection.knock();
  if (!linked || !own) {
    const why = _("That link leads to no profile here. It may be another server's, or its profile has been deleted.");
    const body = apology(_("Personal link"), why);
    return doorstep(career, [body], [button("gold", _("OK"), stay)]);
  }
  const warning = _(
    "This phone is {name}'s now. After a change, only {name}'s own personal link brings that profile back, so save it first.",
    { name: nameOf(own.face) },
  );
  const body = board("violet", _("Change to this player?"), [whose(linked), h("p.prose", warning)]);
  const buttons = [button("blue", _("Cancel"), stay), button("gold", _("Change player"), () => connection.adopt())];
  return doorstep(career, [body], buttons);
}

/**
 * @param {Career} career
 * @param {NonNullable<Connection["trouble"]>} trouble
 */
function parting(career, trouble) {
  const outdated = trouble === "host_older" || trouble === "host_newer";
  const deleted = trouble === "removed";
  // A room around this page still knows the person who has gone.
  const again = () => (outdated || (deleted && frameElement) ? parent.location.reload() : career.connection.knock());
  /** @type {Partial<Record<typeof trouble, string>>} */
  const own = {
    replaced: _("Your profile has been opened in another window or on another phone."),
    removed: _("Your profile has been deleted."),
    server_full: _("Too many people are practising here just now. Try again in a little while."),
    disk_full: _("The computer that keeps your profile cannot save just now. Tell whoever runs it."),
  };
  const label = trouble === "replaced" ? _("Play here") : deleted ? _("OK") : _("Try again");
  const words = own[trouble] ?? reasonText(trouble, true);
  return doorstep(career, [apology(deleted ? _("Done") : _("Disconnected"), words)], [button("gold", label, again)]);
}

/** @param {Career} career */
export function outage({ connection: { unreachableSince, refusal }, me }) {
  clearTimeout(timer);
  if (unreachableSince === null) return null;
  timer = setTimeout(redraw, GRACE);
  const lasted = Date.now() - unreachableSince;
  if (!refusal && lasted < SHORT_CUT) {
    return me && lasted >= GRACE ? h(".short-cut.centred", waitingSign(_("Reconnecting"))) : null;
  }
  const kept = _(
    "The game cannot be reached just now. Nothing is lost, and this page goes back by itself. Check that this phone is online, and that the host's game is open.",
  );
  return sheet(_("Reconnecting"), [h("p.prose", refusal || kept)], [], { closes: false });
}

/** @param {Career} career */
export function promotion(career) {
  const { promoted } = career;
  if (!promoted || !career.atEase || !career.me) return null;
  const onback = () => Object.assign(career, { promoted: null });
  const body = h(
    ".promotion.column",
    badge(promoted.rank),
    h("h3.call", read(promoted.title)),
    h("p.prose", _("You earned it with your own choices, and it is yours for good.")),
  );
  const view = sheet(_("A new rank!"), [body], [button("gold", _("Wonderful!"), onback)], { closes: false });
  return { ...view, properties: { ...view.properties, onback } };
}
