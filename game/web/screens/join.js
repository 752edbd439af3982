// The door: a name and a mascot, the PIN, or one's own name from before.

/** @import { Door, Face, Person } from "protocol" */
/** @import { Session } from "../client/session.js" */
import { LONGEST_NAME, LONGEST_PIN, MASCOTS, TROUBLES } from "../catalogue.js";
import { memory } from "../client/memory.js";
import { h } from "../ui/dom.js";
import { _, nameOf, otherLanguage, switchLanguage } from "../ui/language.js";
import { sprite } from "../ui/pictures.js";
import { button, heading, input, portrait, woodButton } from "../ui/widgets.js";

const ALL_MASCOTS = /** @type {Face["mascot"][]} */ (Object.keys(MASCOTS));
const draft = { name: memory.ticket?.name ?? "", mascot: memory.ticket?.mascot, pin: "" };

/** @param {Session} session */
export function joinScreen(session) {
  const { door } = session;
  return h(
    "main.screen.join",
    {},
    h("header.logo", {}, sprite("scenes/logo", "", { alt: "跑得快" }), h("p", {}, door && greeting(door))),
    h(".corner", {}, woodButton(otherLanguage(), switchLanguage)),
    door
      ? (door.locked ? pinForm : seatForm)(session, door)
      : h(".panel", {}, trouble(session) || h("p.prose", {}, _("Connecting"))),
  );
}

/** @param {Door} door */
function greeting({ host, people = [], locked }) {
  const room = host ? _("{name}'s room", { name: nameOf(host) }) : _("Friends");
  const count = people.filter((person) => !person.left).length;
  return [h("span.name", {}, room), !locked && h("span", {}, `\u00a0· ${_("{count} here", { count })}`)];
}

/** @param {Session} session */
function trouble(session) {
  const why = session.interrupted ? null : (session.trouble ?? (session.door?.full ? "full" : null));
  return why && h("p.trouble", { role: "alert" }, _(TROUBLES[why]));
}

/** @param {Session} session */
function pinForm(session) {
  const submit = () => {
    if (draft.pin) session.tryPin(draft.pin);
    draft.pin = "";
  };
  const change = (/** @type {string} */ pin) => Object.assign(draft, { pin });
  const properties = { inputmode: "numeric", maxlength: LONGEST_PIN, placeholder: _("Shown on the host's screen") };
  return [
    h(
      ".panel",
      { key: "pin" },
      heading(_("This room has a PIN")),
      trouble(session),
      h("label.field", {}, h("span", {}, _("PIN")), input(_("PIN"), draft.pin, change, submit, properties)),
    ),
    h(".buttons", {}, button("gold", _("Join"), submit)),
  ];
}

/**
 * @param {Session} session
 * @param {Door} door
 */
function seatForm(session, door) {
  const people = door.people ?? [];
  const taken = people.filter((person) => !person.left).map((person) => person.mascot);
  // The room gives each person a mascot of their own while there are enough.
  const untaken = ALL_MASCOTS.filter((each) => !taken.includes(each));
  const free = untaken.length ? untaken : ALL_MASCOTS;
  const mascot = draft.mascot && free.includes(draft.mascot) ? draft.mascot : free[0];
  const name = draft.name.trim();
  const mine = people.find((person) => name && person.name === name && door.claimable?.includes(person.member));
  const submit = () => session.enter(mine ?? { name, mascot }, mine?.member);
  const change = (/** @type {string} */ typed) => Object.assign(draft, { name: typed });
  const properties = { maxlength: LONGEST_NAME, placeholder: _(MASCOTS[mascot]), enterkeyhint: "go" };
  return [
    h(
      ".panel.scrolls",
      { key: "seat" },
      trouble(session),
      heading(_("Pick a mascot")),
      h(
        ".mascots",
        {},
        ALL_MASCOTS.map((each) => mascotTile(each, each === mascot, free.includes(each))),
      ),
      h(
        "label.field",
        {},
        h("span", {}, _("Name")),
        input(_("Name"), draft.name, change, submit, properties),
        sprite("icons/pencil"),
      ),
      people.length > 0 && heading(_("Been here? Tap your name")),
      h(
        ".returners",
        {},
        people.map((person) => returner(session, person, Boolean(door.claimable?.includes(person.member)))),
      ),
    ),
    h(".buttons", {}, button("gold", _("Sit down"), submit, { disabled: Boolean(session.hello) })),
  ];
}

/**
 * @param {Face["mascot"]} mascot
 * @param {boolean} chosen
 * @param {boolean} free
 */
function mascotTile(mascot, chosen, free) {
  const onclick = () => Object.assign(draft, { mascot });
  return h(
    `button.tile.${mascot}`,
    { type: "button", "aria-label": _(MASCOTS[mascot]), "aria-pressed": chosen, disabled: !free, onclick },
    sprite(`mascots/${mascot}-face`),
    chosen && sprite("icons/ready", ".tick"),
  );
}

/**
 * @param {Session} session
 * @param {Person} person
 * @param {boolean} claimable
 */
function returner(session, person, claimable) {
  return h(
    "button.chip",
    { type: "button", key: person.member, disabled: !claimable, onclick: () => session.enter(person, person.member) },
    portrait(person),
    h("span.lines", {}, h("span.name", {}, nameOf(person)), !claimable && h("small", {}, _("Seated"))),
  );
}
