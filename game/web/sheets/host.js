// The host's powers over the format, the seats and the people.

/** @import { Person, SeatBot } from "protocol" */
/** @import { App, AppInRoom } from "../app.js" */
import { LEVELS } from "../catalogue.js";
import { _, nameOf } from "../client/language.js";
import { company, peopleOf, tableName } from "../client/people.js";
import { h } from "../ui/dom.js";
import { ask, closeSheet, sending, sheet } from "../ui/overlays.js";
import { button, heading, nameTag, portrait } from "../ui/widgets.js";
import { openRename } from "./face.js";
import { formatTiles } from "./terms.js";

// They share this module's styles, and are fetched with it.
export { termsSheet } from "./terms.js";
export { whoGetsInSheet } from "./who-gets-in.js";

const ALL_LEVELS = /** @type {SeatBot["level"][]} */ (Object.keys(LEVELS));

/** @param {App} app */
export function formatSheet(app) {
  const { session, room } = app;
  if (!room || room.playing) return null;
  const { format = "fixed", tables_wanted: tables = 0 } = room;
  const choice = (/** @type {number} */ count) => ({
    "aria-pressed": count === tables,
    onclick: () => session.send({ type: "arrange", format, tables: count }),
  });
  const most = Math.max(tables, Math.ceil(company(room).length / room.tables[0].seats.length));
  const counts = Array.from({ length: most + 1 }, (_each, count) =>
    h("button.chip", choice(count), count ? String(count) : _("As needed")),
  );
  const field = (/** @type {number} */ count) =>
    h(
      "button.chip",
      { ...choice(count), "aria-pressed": count === room.tables.length },
      String(count * room.tables[0].seats.length),
    );
  return sheet(
    _("Tonight's format"),
    [
      formatTiles(format, (each) =>
        session.send({ type: "arrange", format: each, tables: [each, format].includes("knockout") ? 0 : tables }),
      ),
      heading(room.sizes ? _("Size of the field") : _("Number of tables")),
      h(".counts.centred", room.sizes?.map(field) ?? counts),
    ],
    [button("blue", _("Shuffle seats"), sending(session, { type: "shuffle" })), button("gold", _("Done"), closeSheet)],
  );
}

/**
 * @param {App} app
 * @param {number} table
 * @param {number} seat
 */
function levels({ session }, table, seat) {
  return h(
    ".levels.centred",
    ALL_LEVELS.map((level) =>
      button("blue", _(LEVELS[level]), sending(session, { type: "seat_bot", table, seat, level })),
    ),
  );
}

/**
 * @param {App} app
 * @param {number} table
 * @param {number} seat
 */
export function botSheet(app, table, seat) {
  return sheet(_("Seat a bot"), [levels(app, table, seat)]);
}

/**
 * @param {App} app
 * @param {number} member
 */
export function personSheet(app, member) {
  if (!app.room) return null;
  const { room } = app;
  const [person] = peopleOf(room, [member]);
  if (!person) return null;
  const table = room.tables.findIndex(({ seats }) => seats.includes(member));
  const free = table < 0 || room.tables[table].movable;
  const remove = sending(app.session, { type: "remove", member });
  const name = nameOf(person);
  const question = room.code
    ? _("Remove {name} from the room? They stay out, and the room's link changes.", { name })
    : _("Remove {name} from the room? They stay out, and the link for phones changes.", { name });
  const who = h("p.subject.centred", portrait(person), nameTag(person));
  if (person.level) {
    const lobby = !room.playing && table >= 0;
    const body = lobby && levels(app, table, room.tables[table].seats.indexOf(member));
    return sheet(_("Bot"), [who, body], [lobby && button("red", _("Remove"), remove)]);
  }
  const buttons = [
    free && table >= 0 && button("blue", _("To the bench"), sending(app.session, { type: "move", member })),
    member === room.you && button("green", _("Name and mascot"), () => openRename(app)),
    !person.owner &&
      member !== room.opener &&
      button("red", _("Remove"), () => ask(_("Remove"), question, _("Remove"), remove)),
  ];
  return sheet(_("Move"), [who, free ? seatsFor(app, person) : busy()], buttons);
}

function busy() {
  return h("p.note", _("That table is in the middle of a deal."));
}

/**
 * @param {AppInRoom} app
 * @param {Person} person
 */
function seatsFor({ session, room }, { member }) {
  return room.tables.flatMap(({ seats, movable }, table) => {
    const chip = (/** @type {number | null} */ there, /** @type {number} */ seat) => {
      const [sitter] = peopleOf(room, [there]);
      return h(
        "button.chip",
        { disabled: there === member, onclick: sending(session, { type: "move", member, table, seat }) },
        sitter && portrait(sitter),
        h("span.name", sitter ? nameOf(sitter) : _("Free seat")),
      );
    };
    return [heading(tableName(table)), movable ? h(".swaps", seats.map(chip)) : busy()];
  });
}
