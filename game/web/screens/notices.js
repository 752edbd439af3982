// What covers any screen while it waits for something: the network, the host, or a vote.

/** @import { Ballot, RoomState } from "protocol" */
/** @import { Session } from "../client/session.js" */
/** @import { App } from "../main.js" */
/** @import { Child } from "../ui/dom.js" */
import { TROUBLES } from "../catalogue.js";
import { h, redraw } from "../ui/dom.js";
import { _, namesOf } from "../ui/language.js";
import { sheet } from "../ui/overlays.js";
import { button } from "../ui/widgets.js";

/** A blip shorter than this is not worth a word. */
const GRACE = 900;
const ADVICE_AFTER = 10000;
let timer = 0;

/**
 * @param {string} title
 * @param {Child[]} lines
 * @param {Child[]} [buttons]
 */
function panel(title, lines, buttons = []) {
  return sheet(title, [lines.map((line) => line && h("p.prose", {}, line))], { buttons, closes: false });
}

/** @param {App} app */
export function notice({ session, director }) {
  const { room, trouble } = session;
  const { latest } = director;
  if (session.closed) return null;
  if (trouble && session.interrupted) {
    const outdated = trouble === "host_older" || trouble === "host_newer";
    const again = button("gold", _("Play here"), () => (outdated ? location.reload() : session.resume()));
    return panel(_("Disconnected"), [_(TROUBLES[trouble])], [again]);
  }
  // The final scores are worth more than news of a host who has probably just gone home.
  if (session.unreachableSince !== null) return latest?.finished ? null : outage(session, session.unreachableSince);
  if (session.claiming) {
    const cancel = button("blue", _("Cancel"), () => session.leave());
    return panel(_("Is it you?"), [_("Ask the host to confirm on the computer that it is you.")], [cancel]);
  }
  if (!room || !latest?.private) return null;
  if (room.ballot) return vote(session, room, room.ballot);
  if (room.hold === "paused") return panel(_("Paused"), [_("The host has paused the game.")]);
  const names = namesOf(latest.players.filter((player) => player.online === false));
  if (!room.hold || latest.finished || !names) return null;
  return panel(_("Waiting"), [_("The table is waiting for {names} to come back.", { names })]);
}

/**
 * @param {Session} session
 * @param {number} since
 */
function outage(session, since) {
  clearTimeout(timer);
  timer = setTimeout(redraw, GRACE);
  const lasted = Date.now() - since;
  if (lasted < GRACE) return null;
  const advice =
    lasted > ADVICE_AFTER &&
    _("Check that this phone is on the host's Wi-Fi. If the host's address has changed, scan the code again.");
  if (!session.room) return panel(_("Connecting"), [location.host, advice]);
  const kept = _("The room cannot be reached just now. Your seat is kept, and the game will go back by itself.");
  return panel(_("Reconnecting"), [kept, advice]);
}

/**
 * @param {Session} session
 * @param {RoomState} room
 * @param {Ballot} ballot
 */
function vote(session, room, ballot) {
  const names = namesOf(room.people.filter((person) => ballot.yes.includes(person.member)));
  const text = _(
    "{names} would like to end the match now. It ends if more than half agree; an unfinished deal does not count.",
    { names },
  );
  const buttons = [
    button("blue", _("Play on"), () => session.send({ type: "vote", yes: false })),
    button("red", _("End it"), () => session.send({ type: "vote", yes: true })),
  ];
  return panel(_("End early"), [text], [...ballot.yes, ...(ballot.no ?? [])].includes(room.you) ? [] : buttons);
}
