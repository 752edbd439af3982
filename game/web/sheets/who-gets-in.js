// 谁能进来: the PIN, the link, and those who were removed. All of it can be changed during a match.

/** @import { Removed } from "protocol" */
/** @import { App } from "../app.js" */
/** @import { Child } from "../ui/dom.js" */
import { LONGEST_PIN } from "../catalogue.js";
import { _ } from "../client/language.js";
import { h } from "../ui/dom.js";
import { openSheet, sheet, toast } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, heading, named, woodButton } from "../ui/widgets.js";
import { pinField, pinIn } from "./pin.js";
import { code } from "./way-in.js";

/** @param {App} app */
export function whoGetsInSheet(app) {
  if (!app.room) return null;
  const { session, room } = app;
  const { pin = "", removed = [] } = room;
  const renew = () => {
    session.send({ type: "new_link" });
    toast(
      room.code ? _("The old link and QR code now only knock.") : _("The old link and code no longer admit anyone."),
    );
  };
  const outsider = (/** @type {Removed} */ { device, face }) =>
    h(
      ".turn.row",
      { key: device },
      named(face),
      woodButton(_("Let back in"), () => session.send({ type: "readmit", device })),
    );
  const who = room.code
    ? _(
        "The link, the QR code and the PIN admit at once, and so does having been here before. The room code only knocks.",
      )
    : _("The code, the link and the PIN admit at once, and so does having been here before. Others knock.");
  const forWhom = room.code ? _("With the room code, it admits at once") : _("For whoever cannot scan");
  return sheet(_("Who gets in"), [
    way(
      "lock",
      pin ? _("PIN {pin}", { pin }) : _("No PIN"),
      room.spent ? _("Somebody who was removed knows it, so it only knocks") : forWhom,
      woodButton(pin ? _("Change") : _("Set one"), () => openPinSheet(app, pin)),
    ),
    way("qr", _("The link and its code"), _("A new one keeps everyone who is here"), woodButton(_("New link"), renew)),
    removed.length > 0 && heading(_("Removed from this room")),
    removed.map(outsider).reverse(),
    h(".invitation.row", code(app), h("p", who)),
  ]);
}

/**
 * @param {string} icon
 * @param {string} title
 * @param {string} note
 * @param {Child} control
 */
function way(icon, title, note, control) {
  const lines = h("span.lines", h("h3", title), h("small.faded", note));
  return h(".turn.way.row", { key: icon }, sprite(`icons/${icon}`), lines, control);
}

/**
 * @param {App} app
 * @param {string} pin
 */
function openPinSheet(app, pin) {
  const draft = { pin };
  const rule = () => _("Up to {limit} digits, or empty for none", { limit: LONGEST_PIN });
  const save = () => {
    if (/\D/.test(pinIn(draft))) {
      toast(rule());
      return;
    }
    app.session.send({ type: "set_pin", pin: pinIn(draft) });
    openSheet(() => whoGetsInSheet(app));
  };
  openSheet(() => sheet(_("PIN"), [pinField(draft, save, ""), h("p.note", rule())], [button("gold", _("Save"), save)]));
}
