// What the room asks its host.

/** @import { Question } from "protocol" */
/** @import { Session } from "../client/session.js" */
import { QUESTIONS } from "../catalogue.js";
import { _, nameOf } from "../client/language.js";
import { h } from "../ui/dom.js";
import { sheet } from "../ui/overlays.js";
import { atTheGate, button } from "../ui/widgets.js";

/**
 * It closes when the room withdraws it: on an answer from here or from the computer, or when the caller has gone.
 * @param {Session} session
 * @param {Question} question
 */
export function questionSheet(session, { id, kind, face, deals = 0 }) {
  const [title, text, yes, no] = QUESTIONS[kind].map((each) => _(each, { name: nameOf(face), deals }));
  const decide = (/** @type {boolean} */ yes) => () => session.send({ type: "decide", question: id, yes });
  const buttons = [button("blue", no, decide(false), { key: id }), button("gold", yes, decide(true), { key: id })];
  return sheet(title, [h(".at-the-gate", atTheGate(face.mascot), h("p.prose", text))], buttons, { closes: false });
}
