// Waiting at the gate for the host's answer.

/** @import { KnockHeard } from "protocol" */
/** @import { Session } from "../client/session.js" */
import { _ } from "../client/language.js";
import { offerPin, pinField } from "../sheets/pin.js";
import { h } from "../ui/dom.js";
import { closeSheet, openSheet, sheet } from "../ui/overlays.js";
import { atTheGate, button } from "../ui/widgets.js";

/**
 * @param {Session} session
 * @param {KnockHeard} heard
 */
export function knockingPanel(session, heard) {
  return [
    h(
      ".panel.knocking.scrolls",
      { role: "status" },
      atTheGate(session.hello?.mascot ?? "tiger"),
      h("h2", _("Knock, knock"), h("span.blinks", { "aria-hidden": true }, "…")),
      h("p.prose", _("Waiting for the host to let you in.")),
    ),
    h(
      ".buttons.pair",
      button("blue", _("Cancel"), () => session.leave()),
      heard.pin && button("gold", _("Type the PIN"), () => openPinSheet(session)),
    ),
  ];
}

/**
 * The knock stands meanwhile.
 * @param {Session} session
 */
function openPinSheet(session) {
  const draft = { pin: "" };
  const submit = () =>
    offerPin(draft, (pin) => {
      closeSheet();
      if (session.hello) session.greet({ ...session.hello, pin });
    });
  openSheet(
    () => session.knocking && sheet(_("Type the PIN"), [pinField(draft, submit)], [button("gold", _("Join"), submit)]),
  );
}
