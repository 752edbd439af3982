// Choosing a mascot and a name.

/** @import { Face } from "protocol" */
/** @import { App } from "../app.js" */
import { LONGEST_NAME, MASCOTS } from "../catalogue.js";
import { _ } from "../client/language.js";
import { meIn } from "../client/people.js";
import { h } from "../ui/dom.js";
import { closeAllSheets, closing, openOver, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, input } from "../ui/widgets.js";

export const ALL_MASCOTS = /** @type {Face["mascot"][]} */ (Object.keys(MASCOTS));

/**
 * @param {{name: string, mascot?: Face["mascot"]}} draft is changed in place
 * @param {Face["mascot"]} chosen
 * @param {() => void} submit
 */
export function faceFields(draft, chosen, submit, free = ALL_MASCOTS) {
  const change = (/** @type {string} */ name) => Object.assign(draft, { name });
  const properties = { longest: LONGEST_NAME, placeholder: _(MASCOTS[chosen]), enterkeyhint: "go" };
  const tile = (/** @type {Face["mascot"]} */ mascot) =>
    h(
      `button.tile.${mascot}`,
      {
        "aria-label": _(MASCOTS[mascot]),
        "aria-pressed": mascot === chosen,
        disabled: !free.includes(mascot),
        onclick: () => Object.assign(draft, { mascot }),
      },
      sprite(`mascots/${mascot}-face`),
      mascot === chosen && sprite("icons/ready", ".tick"),
    );
  const name = input(_("Name"), draft.name, change, submit, properties);
  return [
    h(".mascots", ALL_MASCOTS.map(tile)),
    h("label.field.row", h("span", _("Name")), name, sprite("icons/pencil")),
  ];
}

/** @param {App} app */
export function openRename({ session }) {
  closeAllSheets();
  if (session.room) askForFace(meIn(session.room), (face) => session.send({ type: "rename", face }));
}

/**
 * @param {Face} face
 * @param {(face: Face) => void} take
 */
export function askForFace({ name = "", mascot }, take) {
  const draft = { name, mascot };
  const done = closing(() => take({ ...draft, name: draft.name.trim() }));
  openOver(() =>
    sheet(_("Name and mascot"), [faceFields(draft, draft.mascot, done)], [button("gold", _("Done"), done)]),
  );
}
