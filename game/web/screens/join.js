// Coming in: a name and a mascot, the PIN or a knock, or one's own name from before.

/** @import { Face, Person, RoomPreview } from "protocol" */
/** @import { Admission } from "../client/admission.js" */
/** @import { Session } from "../client/session.js" */
import { goToFrontPage, ROOM_CODE, spaced } from "../client/address.js";
import { becomeSomebodyElse } from "../client/identity.js";
import { _, nameOf, otherLanguage, switchLanguage } from "../client/language.js";
import { memory } from "../client/memory.js";
import { reasonText } from "../client/reasons.js";
import { heldTicket } from "../client/visits.js";
import { ALL_MASCOTS, faceFields } from "../sheets/face.js";
import { offerPin, pinField, pinIn } from "../sheets/pin.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/pictures.js";
import { atTheGate, button, heading, iconButton, named, nameTag, portrait, woodButton } from "../ui/widgets.js";
import { knockingPanel } from "./knocking.js";

const last = [heldTicket()].find((ticket) => !ticket?.display) ?? memory.face;
/** `filledFrom` is the last person whom the room took this browser for. */
const draft = { name: last?.name ?? "", mascot: last?.mascot, pin: "", filledFrom: "" };

/** @param {Session} session */
export function joinScreen(session) {
  const { admission, knocking } = session;
  const { preview } = admission;
  // A television cannot scan, so it may have to knock, and the host should know what it is.
  const asScreen = () =>
    session.enter({ mascot: ALL_MASCOTS[0], name: preview?.locked ? _("Big screen") : "" }, { display: true });
  return h(
    "main.screen.join",
    h("header.logo", sprite("scenes/logo", "", { alt: "跑得快" }), h("p.centred", greeting(preview))),
    h(".corner", woodButton(otherLanguage(), switchLanguage)),
    preview &&
      !knocking &&
      (!preview.locked || preview.knock) &&
      h(".corner.far", woodButton(_("Big screen"), asScreen)),
    knocking
      ? knockingPanel(session, knocking)
      : preview
        ? (preview.locked ? lockedForm : seatForm)(session, preview)
        : shutDoor(admission),
  );
}

/** @param {Admission} admission */
function shutDoor(admission) {
  const why = trouble(admission);
  const outdated = admission.trouble === "host_older" || admission.trouble === "host_newer";
  const again = outdated || admission.trouble === "too_many_codes";
  return [
    h(".panel", why && ROOM_CODE && atTheGate("tiger", "think"), why || h("p.prose", _("Connecting"))),
    why &&
      ROOM_CODE &&
      h(
        ".buttons.pair",
        button(again ? "blue" : "gold", _("Front page"), goToFrontPage),
        again && button("gold", _("Try again"), () => location.reload()),
      ),
  ];
}

function homeButton() {
  return ROOM_CODE && iconButton("back", _("Front page"), goToFrontPage);
}

/** @param {RoomPreview | null} preview */
function greeting(preview) {
  if (ROOM_CODE && (!preview || preview.locked)) return h("span.name", _("Room {code}", { code: spaced(ROOM_CODE) }));
  if (!preview) return h("span.name", _("Friends"));
  const { host, people = [], locked } = preview;
  const room = host ? _("{name}'s room", { name: nameOf(host) }) : _("Friends");
  const count = people.filter((person) => !person.left).length;
  return [h("span.name", room), !locked && h("span", `\u00a0· ${_("{count} here", { count })}`)];
}

/** @param {Admission} admission */
function trouble({ trouble, preview, oldLink, refusal }) {
  const shut = preview?.locked && !preview.pin && !preview.knock;
  const why = trouble ?? (preview?.full ? "full" : shut && !oldLink ? "not_invited" : null);
  const stale = ROOM_CODE
    ? _("This link is out of date. Ask for the new one.")
    : _("This link is out of date. Scan the code on the host's screen.");
  const text = refusal || (why ? reasonText(why) : oldLink && stale);
  return text && h("p.trouble", { role: "alert" }, text);
}

/**
 * @param {Session} session
 * @param {RoomPreview} preview
 */
function lockedForm(session, { pin, knock }) {
  const tryPin = () => offerPin(draft, (typed) => session.admission.tryPin(typed));
  const mascot = draft.mascot ?? ALL_MASCOTS[0];
  const typed = pin ? pinIn(draft) : "";
  const come = () => {
    draft.pin = "";
    session.enter({ name: draft.name.trim(), mascot }, { pin: typed });
  };
  const main = knock
    ? button("gold", typed ? _("Sit down") : _("Knock"), come, { disabled: Boolean(session.hello) })
    : pin && button("gold", _("Join"), tryPin);
  return [
    h(
      ".panel.scrolls",
      { key: "locked", class: { locked: pin } },
      trouble(session.admission),
      pin && heading(_("This room has a PIN")),
      pin && h(".compose.row", pinField(draft, tryPin), knock && woodButton(_("Join"), tryPin)),
      knock && heading(pin ? _("No PIN? Knock") : _("Knock, and the host lets you in")),
      knock && faceFields(draft, mascot, come),
    ),
    h(".buttons", homeButton(), main),
  ];
}

/**
 * @param {Session} session
 * @param {RoomPreview} preview
 */
function seatForm(session, preview) {
  const { people = [], you } = preview;
  if (you && JSON.stringify(you) !== draft.filledFrom) {
    Object.assign(draft, { name: you.name ?? "", mascot: you.mascot, filledFrom: JSON.stringify(you) });
  }
  const isYou = (/** @type {Person} */ person) => person.name === you?.name && person.mascot === you?.mascot;
  const taken = people.filter((person) => !person.left && !isYou(person)).map((person) => person.mascot);
  // The room gives each newcomer a mascot of their own while there are enough.
  const untaken = ALL_MASCOTS.filter((each) => !taken.includes(each));
  const free = untaken.length ? untaken : ALL_MASCOTS;
  const mascot = draft.mascot && free.includes(draft.mascot) ? draft.mascot : free[0];
  const name = draft.name.trim();
  const absent = people.filter((person) => preview.claimable?.includes(person.member));
  const mine = absent.find((person) => name && person.name === name);
  const full = preview.full && !mine && !absent.some(isYou);
  const submit = () => full || session.enter(mine ?? { name, mascot }, { claim: mine?.member });
  const returners = [
    ...absent.map((person) =>
      returner(person, person.owner ? _("Host") : "", () => session.enter(person, { claim: person.member })),
    ),
    ...(preview.regulars ?? []).map((face) => returner(face, "", () => Object.assign(draft, { name: "" }, face))),
    ...people.filter((person) => !absent.includes(person)).map((person) => returner(person, _("Seated"))),
  ];
  const label = full ? _("The room is full") : _("Sit down");
  return [
    h(
      ".panel.scrolls",
      { key: "seat" },
      trouble(session.admission),
      you ? welcome(session.admission, you) : heading(_("Pick a mascot")),
      faceFields(draft, mascot, submit, free),
      returners.length > 0 && heading(_("Been here? Tap your name")),
      h(".returners", returners),
    ),
    h(
      ".buttons",
      homeButton(),
      button("gold", label, submit, {
        disabled: Boolean(session.hello || full),
      }),
    ),
  ];
}

/**
 * @param {Admission} admission
 * @param {Face} you
 */
function welcome(admission, you) {
  const handOn = () => {
    becomeSomebodyElse();
    admission.preview = null;
    Object.assign(draft, { name: "", mascot: undefined, filledFrom: "" });
    admission.watch(null);
  };
  const greeted = h("span.lines", h("small.faded", _("Welcome back")), nameTag(you));
  return h(".welcome.row", portrait(you), greeted, h("button.chip", { onclick: handOn }, _("Not me")));
}

/**
 * @param {Face} face
 * @param {string} note
 * @param {() => void} [onclick]
 */
function returner(face, note, onclick) {
  return h("button.chip", { key: nameOf(face), disabled: !onclick, onclick }, named(face, note && h("small", note)));
}
