// Typing a PIN: at the door, while knocking, or as the host.

import { LONGEST_PIN } from "../catalogue.js";
import { ROOM_CODE } from "../client/address.js";
import { _ } from "../client/language.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { input } from "../ui/widgets.js";

/**
 * @param {{pin: string}} draft is changed in place
 * @param {() => void} submit
 */
export function pinField(draft, submit, placeholder = ROOM_CODE ? _("Ask the host") : _("Shown on the host's screen")) {
  const change = (/** @type {string} */ pin) => Object.assign(draft, { pin });
  const properties = { inputmode: "numeric", enterkeyhint: "go", longest: LONGEST_PIN, placeholder };
  return h("label.field.row", h("span", _("PIN")), input(_("PIN"), draft.pin, change, submit, properties));
}

/**
 * A Chinese keyboard may type full-width digits.
 * @param {{pin: string}} draft
 */
export function pinIn({ pin }) {
  return pin.normalize("NFKC").replace(/\s/g, "").slice(0, LONGEST_PIN);
}

/**
 * Empties the field, and answers one that was empty.
 * @param {{pin: string}} draft
 * @param {(pin: string) => void} offer
 */
export function offerPin(draft, offer) {
  const pin = pinIn(draft);
  draft.pin = "";
  if (pin) offer(pin);
  else toast(ROOM_CODE ? _("Type the PIN") : _("Type the PIN first. It is shown on the host's screen."));
}
