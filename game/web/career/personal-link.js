// 换手机: showing the personal link, and taking one that is pasted.

/** @import { Career, Page } from "./career.js" */
/** @import { Connection } from "./connection.js" */
import { _ } from "../client/language.js";
import { personalKeyIn } from "../client/personal-link.js";
import { copy, selectable } from "../ui/copying.js";
import { h, redraw } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { closeAllSheets, openSheet, sheet, toast } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, input, woodButton } from "../ui/widgets.js";
import { page, speaker } from "./parts.js";

const LONGEST_PASTE = 1000;

/** @param {Connection} connection */
export function askForLink(connection) {
  const typed = { text: "", wrong: false };
  const submit = () => {
    const key = personalKeyIn(typed.text);
    typed.wrong = !key;
    if (!key) return;
    closeAllSheets();
    connection.knock(key);
  };
  const change = (/** @type {string} */ text) => Object.assign(typed, { text, wrong: false });
  const properties = { longest: LONGEST_PASTE, placeholder: _("Paste a link"), enterkeyhint: "go" };
  openSheet(() =>
    sheet(
      _("Personal link"),
      [
        h("p.prose", _("On the phone that has your profile, it is under My profile, New phone.")),
        h("label.field.row", input(_("Personal link"), typed.text, change, submit, properties)),
        typed.wrong && h("p.trouble", { role: "alert" }, _("That is not a personal link. Paste all of it.")),
      ],
      [button("gold", _("Go on"), submit)],
    ),
  );
}

/**
 * The link is a key, so it is not even fetched until it is asked for.
 * @param {Career} career
 * @returns {Page}
 */
export function linkPage(career) {
  const shown = { link: "", line: "" };
  const show = async () => {
    const line = await career.connection.lineName();
    const reply = await fetch(`api/address?${line}`).catch(() => null);
    if (reply?.ok) Object.assign(shown, { link: await reply.text(), line });
    else toast(_("That did not load. Check the network."));
    redraw();
  };
  const view = () => {
    const warning = _("This link is your key. Whoever has it can play as you, so keep it to yourself.");
    const key = shown.link
      ? [h("img.own-code", { src: `api/qr?${shown.line}`, alt: _("Personal link") }), selectable(shown.link)]
      : [h(".own-code.hidden.centred", sprite("icons/lock"))];
    const act = shown.link
      ? button("gold", _("Copy"), () => copy(_("Copied. Keep it where only you can see it.")))
      : button("gold", _("Show my link"), show);
    const how = _(
      "Scan the code with the new phone, or open the link there. Save it too, in case this phone forgets you.",
    );
    const body = [
      board("violet", _("Personal link"), [h("p.trouble", warning), key]),
      h("section.cream", speaker("lion-happy", how)),
      woodButton(_("I have a personal link"), () => askForLink(career.connection), "phone"),
    ];
    return page(career, "new-phone", _("New phone"), body, { foot: [h(".buttons", act)] });
  };
  return { ask: null, view };
}
