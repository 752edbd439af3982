// Why a connection has ended, in words. The game's own are for a LAN, where the host has a screen and runs the game.

/** @import { DisconnectReason } from "protocol" */
import { DISCONNECT_REASONS } from "../catalogue.js";
import { ROOM_CODE } from "./address.js";
import { _ } from "./language.js";

/** @param {DisconnectReason} trouble */
export function reasonText(trouble, onServer = Boolean(ROOM_CODE)) {
  const updated = _("The server has been updated. Load the page again.");
  /** @type {Partial<Record<DisconnectReason, string>>} */
  const own = {
    wrong_pin: _("The PIN is wrong. Ask the host for it."),
    not_let_in: _("The host has not let you in. Ask the host for the room's link."),
    host_left: _("The host has closed this room."),
    host_older: updated,
    host_newer: updated,
  };
  return (onServer && own[trouble]) || _(DISCONNECT_REASONS[trouble]);
}
