// The invitation to a server's room: its code, its QR code, and a line with its link to paste into a chat.

/** @import { AppInRoom } from "../app.js" */
import { PATH, spaced } from "../client/address.js";
import { _ } from "../client/language.js";
import { copy, selectable } from "../ui/copying.js";
import { h } from "../ui/dom.js";
import { board, framed } from "../ui/frame.js";
import { sprite } from "../ui/pictures.js";
import { button } from "../ui/widgets.js";
import { code as qrCode } from "./way-in.js";

/** @param {AppInRoom} app */
export function invitationPage(app) {
  const { code = "", address, secret, pin, spent } = app.room;
  const link = `${address || location.origin + PATH}#${secret}`;
  // The link comes last, so that no chat app takes what follows it for a part of it.
  const text = _("Come and play Pao De Kuai! Room {code}. Tap to sit down: {link}", { code, link });
  const digits = [...code].map((digit) => h("span.digit.centred", digit));
  const byCode =
    pin && !spent
      ? _("Whoever types this code knocks, or gives the PIN {pin}.", { pin })
      : _("Whoever types this code knocks, and the host lets them in.");
  const copyIt = () => copy(_("Copied. Paste it into your group's chat."));
  const share = () => navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copyIt()));
  const scan = h(".scan.row", qrCode(app), h(".lines", sprite("scenes/tile-online"), h("p", _("Scan to sit down"))));
  return framed(
    "inviting",
    _("Invite friends"),
    [
      board("orange", _("Send it to the group"), [selectable(text), h("p.note", _("The link admits at once"))]),
      board("violet", _("Room code"), [
        h(".digits.centred", { role: "img", "aria-label": spaced(code) }, digits),
        h("p.note", byCode),
      ]),
      board("sky", _("Face to face"), [scan]),
    ],
    {
      foot: [
        h(
          ".buttons",
          "share" in navigator && button("blue", _("Share"), share),
          button("gold", _("Copy the invitation"), copyIt),
        ),
      ],
    },
  );
}
