// The door: a name and a mascot, the PIN, or one's own name from before.

/** @import { Door, Face } from "protocol" */
/** @import { Session } from "../client/session.js" */
import { LONGEST_PIN, TROUBLES } from "../catalogue.js";
import { memory } from "../client/memory.js";
import { h } from "../ui/dom.js";
import { _, nameOf, otherLanguage, switchLanguage } from "../ui/language.js";
import { toast } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, heading, input, portrait, woodButton } from "../ui/widgets.js";
import { ALL_MASCOTS, faceFields } from "./face.js";

const draft = { name: memory.ticket?.name ?? "", mascot: memory.ticket?.mascot, pin: "" };

/** @param {Session} session */
export function joinScreen(session) {
  const { door } = session;
  return h(
    "main.screen.join",
    {},
    h("header.logo", {}, sprite("scenes/logo", "", { alt: "跑得快" }), h("p", {}, door && greeting(door))),
    h(".corner", {}, woodButton(otherLanguage(), switchLanguage)),
    door &&
      !door.locked &&
      h(
        ".corner.far",
        {},
        woodButton(_("Big screen"), () => session.enter({ mascot: ALL_MASCOTS[0] }, { display: true })),
      ),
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
    if (draft.pin.trim()) session.tryPin(draft.pin);
    else toast(_("Type the PIN first. It is shown on the host's screen."));
    draft.pin = "";
  };
  const change = (/** @type {string} */ pin) => Object.assign(draft, { pin });
  const properties = { inputmode: "numeric", longest: LONGEST_PIN, placeholder: _("Shown on the host's screen") };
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
  // The room gives each newcomer a mascot of their own while there are enough.
  const untaken = ALL_MASCOTS.filter((each) => !taken.includes(each));
  const free = untaken.length ? untaken : ALL_MASCOTS;
  const mascot = draft.mascot && free.includes(draft.mascot) ? draft.mascot : free[0];
  const name = draft.name.trim();
  const absent = people.filter((person) => door.claimable?.includes(person.member));
  const mine = absent.find((person) => name && person.name === name);
  const full = door.full && !mine;
  const submit = () => full || session.enter(mine ?? { name, mascot }, { claim: mine?.member });
  const returners = [
    ...absent.map((person) =>
      returner(person, person.owner ? _("Host") : "", () => session.enter(person, { claim: person.member })),
    ),
    ...(door.regulars ?? []).map((face) => returner(face, "", () => Object.assign(draft, { name: "" }, face))),
    ...people.filter((person) => !absent.includes(person)).map((person) => returner(person, _("Seated"))),
  ];
  return [
    h(
      ".panel.scrolls",
      { key: "seat" },
      trouble(session),
      heading(_("Pick a mascot")),
      faceFields(draft, mascot, submit, free),
      returners.length > 0 && heading(_("Been here? Tap your name")),
      h(".returners", {}, returners),
    ),
    h(
      ".buttons",
      {},
      button("gold", full ? _("The room is full") : _("Sit down"), submit, {
        disabled: Boolean(session.hello || full),
      }),
    ),
  ];
}

/**
 * @param {Face} face
 * @param {string} note
 * @param {() => void} [onclick]
 */
function returner(face, note, onclick) {
  return h(
    "button.chip",
    { type: "button", key: nameOf(face), disabled: !onclick, onclick },
    portrait(face),
    h("span.lines", {}, h("span.name", {}, nameOf(face)), note && h("small", {}, note)),
  );
}
