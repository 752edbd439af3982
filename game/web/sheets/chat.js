// What has been said, choosing something to say or throw, and muting.

/** @import { Person, RoomState, Say } from "protocol" */
/** @import { App } from "../app.js" */
import { LONGEST_CHAT, PHRASES } from "../catalogue.js";
import { _, nameOf } from "../client/language.js";
import { flipMuted, isMuted, unmutedRemarks } from "../client/muting.js";
import { company, peopleOf } from "../client/people.js";
import { remarkText } from "../table/talk.js";
import { h } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { closeSheet, openSheet, sending, sheet } from "../ui/overlays.js";
import { button, iconButton, input, nameTag, portrait } from "../ui/widgets.js";

const ALL_PHRASES = /** @type {NonNullable<Say["phrase"]>[]} */ (Object.keys(PHRASES));
const propsPart = lazy(() => import("../table/props.js"));

/** @param {App} app */
export function openChat({ session, director, talk }) {
  const { draft } = talk;
  const submit = () => {
    if (!draft.text.trim()) return;
    draft.sent = true;
    closeSheet();
    session.send({ type: "say", text: draft.text });
  };
  const change = (/** @type {string} */ text) => Object.assign(draft, { text, sent: false });

  const target = (/** @type {RoomState} */ room, /** @type {Person} */ person) => {
    const muted = isMuted(room, person.member);
    const flip = () => flipMuted(room, person.member);
    const throwing = (/** @type {string} */ prop) => sending(session, { type: "throw", prop, at: person.member });
    return h(
      ".target.row",
      { key: person.member, role: "group", "aria-label": nameOf(person) },
      h(".who.row", portrait(person), nameTag(person)),
      iconButton(muted ? "sound-off" : "sound-on", _("Mute"), flip, { "aria-pressed": muted }),
      h(".props", propsPart()?.propButtons(throwing)),
    );
  };

  openSheet(() => {
    const { room } = session;
    if (!room) return null;
    const near = director.latest?.players.map(({ member }) => member);
    const targets = [...new Set([...peopleOf(room, near), ...company(room)])];
    // Newest first, in a list that runs upwards and so stays scrolled to its end.
    const history = unmutedRemarks(session)
      .reverse()
      .map(({ face, what }) =>
        h("li", portrait(face), h("span.lines", h("small.name.faded", nameOf(face)), remarkText(what))),
      );
    const properties = { longest: LONGEST_CHAT, placeholder: _("Type a message"), enterkeyhint: "send" };
    const field = h("label.field.row", input(_("Type a message"), draft.text, change, submit, properties));
    return sheet(_("Talk"), [
      history.length > 0 && h("ol.history.scrolls", history),
      h(".compose.row", field, button("gold", _("Send"), submit)),
      h(
        ".phrases",
        ALL_PHRASES.map((phrase) =>
          h("button.chip", { onclick: sending(session, { type: "say", phrase }) }, _(PHRASES[phrase])),
        ),
      ),
      targets.filter(({ member }) => member !== room.you).map((person) => target(room, person)),
    ]);
  });
}
