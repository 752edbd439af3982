// 商店: the shelves, a try-on that stays in sight, and the question before a purchase.

/** @import { Face, Me, ShopShelf, Ware } from "protocol" */
/** @import { Career } from "./career.js" */
import { _, grouped, guiseOf, read } from "../client/language.js";
import { propOf, throwProp } from "../table/props.js";
import { fetchVictory } from "../table/victory.js";
import { h } from "../ui/dom.js";
import { closeSheet, closing, openSheet, sheet } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { sound } from "../ui/sound.js";
import { viewport } from "../ui/viewport.js";
import { button, portrait } from "../ui/widgets.js";
import { coins, meter, page } from "./parts.js";

/**
 * @typedef {ShopShelf["kind"]} Kind
 * @typedef {{kind: Kind, picked: string, plays: number}} Visit Each pick `plays` the try-on afresh.
 */

/** @type {Record<Kind, string>} */
const COLOURS = { costume: "cherry", frame: "violet", prop: "jade", victory: "orange", back: "sky", place: "teal" };

/** @type {(face: Face, kind: Kind, key: string) => Face} */
const triedOn = (face, kind, key) => ({ ...face, look: { ...face.look, [kind]: key } });

/**
 * A costume or a frame is shown by itself, on the player's own mascot.
 * @param {Face} face
 * @param {Kind} kind
 * @param {Ware} ware
 */
function sample({ mascot }, kind, { key, picture }) {
  const name = picture || `mascots/${guiseOf(triedOn({ mascot }, kind, key))}-${kind === "frame" ? "face" : "idle"}`;
  return h(`span.sample.centred.of-${kind}`, sprite(name, "", { loading: "lazy" }));
}

/**
 * Where things fly. It is in a shadow tree, which drawing the page again leaves alone.
 * @param {HTMLElement} booth
 */
function stageIn(booth) {
  const stage = document.createElement("div");
  stage.style.height = "100%";
  booth.querySelector(".flights")?.attachShadow({ mode: "open" }).append(stage);
  return stage;
}

/**
 * @param {string} key
 * @param {HTMLElement} booth
 */
function tryThrowing(key, booth) {
  const corner = booth.getBoundingClientRect();
  const [from, to] = [".wearer", ".aimed-at"].map((selector) => {
    const { x, y, width, height } = (booth.querySelector(selector) ?? booth).getBoundingClientRect();
    return { x: (x - corner.x + width / 2) / viewport.scale, y: (y - corner.y + height * 0.45) / viewport.scale };
  });
  throwProp(key, from, to, stageIn(booth));
}

/**
 * @param {Face} face
 * @param {ShopShelf[]} shelves
 * @param {Visit} visit
 * @param {Ware} ware
 */
function booth(face, shelves, visit, { key }) {
  const { kind, plays } = visit;
  const shown = (/** @type {Kind} */ wanted) =>
    kind === wanted ? key : shelves.find((shelf) => shelf.kind === wanted)?.wares.find(({ chosen }) => chosen)?.key;
  const me = triedOn(face, kind, key);
  const born = (/** @type {HTMLElement} */ element) => {
    if (kind === "prop" && plays) requestAnimationFrame(() => tryThrowing(key, element));
    if (kind !== "victory") return;
    fetchVictory(key).then(
      (play) => play(stageIn(element)),
      () => {},
    );
  };
  const other = `mascots/${face.mascot === "panda" ? "fox" : "panda"}-${propOf(key).manner === "gift" ? "happy" : "sad"}`;
  const cards = kind === "back" || kind === "place";
  const place = shown("place") ?? "teahouse";
  return h(
    `button.booth.of-${kind}`,
    { key: `${key} ${plays}`, "aria-label": _("Preview"), born, onclick: () => visit.plays++ },
    sprite(`scenes/room-${place}`, ".backdrop"),
    sprite(`scenes/felt-${place}`, ".backdrop"),
    sprite(`mascots/${guiseOf(me)}-${cards ? "idle" : "happy"}`, ".wearer"),
    (kind === "costume" || kind === "frame") && portrait(me),
    kind === "prop" && sprite(other, ".aimed-at"),
    cards &&
      h(
        "span.backs",
        [0, 1, 2].map(() => sprite(`cards/back-${shown("back")}`)),
      ),
    h("span.flights"),
  );
}

/**
 * @param {Career} career
 * @param {Face} face
 * @param {Kind} kind
 * @param {Ware} ware
 */
function offer(career, face, kind, ware) {
  const buy = closing(() => career.send({ type: "choose_look", key: ware.key, buy: true }) && sound("win"));
  openSheet(() => {
    const left = Math.max(0, (career.me?.coins ?? 0) - ware.price);
    const figures = { price: grouped(ware.price), left: grouped(left) };
    const cost = _("Buy it for {price} coins? You will have {left} left.", figures);
    return sheet(
      read(ware.name),
      [h(".on-offer", sample(face, kind, ware)), h("p.prose", cost)],
      [button("blue", _("Cancel"), closeSheet), button("gold", _("Buy"), buy)],
    );
  });
}

/**
 * What can be done about a ware, or how far off it is.
 * @param {Career} career
 * @param {Me} me
 * @param {Kind} kind
 * @param {Ware} ware
 */
function wayToIt(career, me, kind, ware) {
  const { key, price, owned, chosen, terms, done = 0, goal } = ware;
  if (!owned && terms) return goal ? meter(done / goal, `${done}/${goal}`) : null;
  if (!owned && price > me.coins)
    return meter(me.coins / price, _("{more} more to go", { more: grouped(price - me.coins) }));
  if (!owned)
    return button("gold", _("Buy for {price}", { price: grouped(price) }), () => offer(career, me.face, kind, ware));
  if (kind === "prop") return h("b.yours", _("Owned"));
  if (!chosen) return button("green", _("Put on"), () => career.send({ type: "choose_look", key }));
  if (kind === "back" && !price && !terms) return h("b.yours", _("In use"));
  const label = kind === "place" ? _("Follow the rules again") : _("Take off");
  return button("blue", label, () => career.send({ type: "choose_look", key, off: true }));
}

/**
 * @param {Me} me
 * @param {Ware} ware
 */
function priceTag(me, { price, owned, chosen, tag }) {
  if (owned) return h("small.price-tag", { class: { chosen, owned } }, chosen ? _("In use") : _("Owned"));
  if (tag) return h("small.price-tag.locked", read(tag));
  return h("small.price-tag", { class: { affordable: price <= me.coins } }, coins(price));
}

/**
 * @param {Career} career
 * @param {Visit} visit
 */
export function shopView(career, visit) {
  const { me, shop_page: shop } = career.heard;
  const shelf = shop?.shelves.find(({ kind }) => kind === visit.kind);
  if (!me || !shop || !shelf) return page(career, "shop", _("Shop"), null);
  const { kind, wares } = shelf;
  const first = wares.find(({ chosen }) => chosen) ?? wares.find(({ owned }) => !owned) ?? wares[0];
  const picked = wares.find(({ key }) => key === visit.picked) ?? first;
  visit.picked = picked.key;
  const tab = (/** @type {ShopShelf} */ each) =>
    h(
      "button",
      {
        key: each.kind,
        "aria-pressed": each === shelf,
        onclick: () => Object.assign(visit, { kind: each.kind, plays: 1 }),
      },
      read(each.name),
    );
  const tile = (/** @type {Ware} */ ware) =>
    h(
      "button.ware.column",
      {
        key: ware.key,
        "aria-label": read(ware.name),
        "aria-pressed": ware === picked,
        onclick: () => Object.assign(visit, { picked: ware.key, plays: visit.plays + 1 }),
      },
      sample(me.face, kind, ware),
      h("b", read(ware.name)),
      priceTag(me, ware),
      !ware.owned && ware.terms && sprite("icons/lock", ".lock"),
    );
  const words = !picked.owned && picked.terms ? picked.terms : shelf.shows;
  return page(career, "shop", _("Shop"), [
    h(
      `section.fitting.glossy.${COLOURS[kind]}`,
      booth(me.face, shop.shelves, visit, picked),
      h(".ware-terms.column", h("h2", read(picked.name)), h("p", read(words)), wayToIt(career, me, kind, picked)),
    ),
    h("nav.shelf-tabs", shop.shelves.map(tab)),
    h(`section.wares.scrolls.glossy.${COLOURS[kind]}`, { key: kind }, wares.map(tile)),
  ]);
}
