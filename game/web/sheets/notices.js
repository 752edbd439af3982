// What covers any screen while it waits for something: the network, the host, or a vote.

/** @import { Ballot } from "protocol" */
/** @import { App, AppInRoom } from "../app.js" */
/** @import { Child } from "../ui/dom.js" */
import { ROOM_CODE } from "../client/address.js";
import { _ } from "../client/language.js";
import { company, fewNames, holdsCards, meIn, peopleOf } from "../client/people.js";
import { reasonText } from "../client/reasons.js";
import { SHORT_CUT } from "../client/session.js";
import { h, redraw } from "../ui/dom.js";
import { sheet, waitingSign } from "../ui/overlays.js";
import { button } from "../ui/widgets.js";
import { votes } from "./menu.js";
import { questionSheet } from "./question.js";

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
  return sheet(title, [lines.map((line) => line && h("p.prose", line))], buttons, { closes: false });
}

/** @param {App} app */
export function notice(app) {
  const { session, finale, room } = app;
  const { trouble } = session;
  if (session.closed) return null;
  if (trouble && session.interrupted) {
    const outdated = trouble === "host_older" || trouble === "host_newer";
    const again = button("gold", _("Play here"), () => (outdated ? location.reload() : session.resume()));
    return panel(_("Disconnected"), [reasonText(trouble)], [again]);
  }
  // The final scores are worth more than news of a host who has probably just gone home.
  if (session.unreachableSince !== null) {
    return session.night?.finished || finale.open ? null : outage(app, session.unreachableSince);
  }
  if (session.claiming) {
    const cancel = button("blue", _("Cancel"), () => session.leave());
    return panel(_("Is it you?"), [_("Ask the host to confirm that it is you.")], [cancel]);
  }
  if (!room) return null;
  if (room.questions?.length) return questionSheet(session, room.questions[0]);
  if (finale.open && finale.night?.finished) return null;
  if (room.ballot) return vote(app, room.ballot);
  return app.hall ? null : hold(app);
}

/** @param {AppInRoom} app */
function hold(app) {
  const { session, room } = app;
  const { owner } = meIn(room);
  const hall = owner && button("blue", _("Room"), () => Object.assign(app, { hall: true }));
  if (room.hold === "paused") {
    const resume = owner && button("gold", _("Go on"), () => session.send({ type: "pause", on: false }));
    return panel(_("Paused"), [_("The host has paused the game.")], [hall, resume]);
  }
  const absent = company(room).filter((person) => holdsCards(person) && person.online === false);
  if (!room.hold || session.night?.finished || !absent.length) return null;
  const goOn = owner && room.hold === "reopened" && button("gold", _("Go on"), () => session.send({ type: "go_on" }));
  const text = _("The table is waiting for {names} to come back.", { names: fewNames(absent, 6) });
  return panel(_("Waiting"), [text], [hall, goOn]);
}

/**
 * @param {App} app
 * @param {number} since
 */
function outage({ session, finale }, since) {
  clearTimeout(timer);
  timer = setTimeout(redraw, GRACE);
  const lasted = Date.now() - since;
  if (lasted < GRACE) return null;
  const { failure } = session;
  const told = failure === "server_full" ? reasonText(failure) : failure?.reason;
  const closed =
    !ROOM_CODE &&
    failure !== "server_full" &&
    failure?.refused &&
    _(
      "The room seems to have closed. If the host reopens it, this page goes back by itself. A new room has a new code.",
    );
  if (!told && lasted < SHORT_CUT) {
    return h(".short-cut.centred", waitingSign(session.room ? _("Reconnecting") : _("Connecting")));
  }
  const check = ROOM_CODE
    ? _("Check that this phone is online. If it is, the server may be down.")
    : _("The room may have closed. If it is still open, check that this phone is on the host's Wi-Fi, or scan again.");
  const advice = told || closed || (lasted > ADVICE_AFTER && check);
  if (!session.room) return panel(_("Connecting"), [location.host, advice]);
  const kept = _("The room cannot be reached just now. Your seat is kept, and the game will go back by itself.");
  const scores = session.night?.deals && button("blue", _("Tonight"), () => finale.show(session.night));
  return panel(_("Reconnecting"), [!closed && kept, advice], [scores]);
}

/**
 * @param {AppInRoom} app
 * @param {Ballot} ballot
 */
function vote({ session, room }, ballot) {
  clearTimeout(timer);
  timer = setTimeout(redraw, 500);
  const seconds = Math.max(0, Math.ceil((session.voteEndsAt - Date.now()) / 1000));
  const names = fewNames(peopleOf(room, ballot.yes), 6);
  const text = _(
    "{names} would like to end the match now. It ends if more than half of all players agree; an unfinished deal does not count.",
    { names },
  );
  const buttons = [
    button("blue", _("Play on"), () => session.send({ type: "vote", yes: false })),
    button("red", _("End it"), () => session.send({ type: "vote", yes: true })),
  ];
  const asked = votes(room) && ![...ballot.yes, ...(ballot.no ?? [])].includes(room.you);
  return panel(_("End early"), [text, _("The vote closes in {seconds} s.", { seconds })], asked ? buttons : []);
}
