// The player's cards: how they lie, and tapping and sweeping over them.

/** @import { TableState } from "../client/table-state.js" */
/** @import { Director } from "./director.js" */
/** @import { HandBox } from "./layout.js" */
import { cardName, highFirst } from "../client/cards.js";
import { _, kindName, read } from "../client/language.js";
import { memory } from "../client/memory.js";
import { afterSweep, afterTap, onlyPlay, selectionKind } from "../client/picking.js";
import { toBeat } from "../client/table-state.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { cardBack, sprite } from "../ui/pictures.js";
import { sound } from "../ui/sound.js";
import { placed, rem, viewport } from "../ui/viewport.js";
import { CARD_SHAPE } from "../ui/widgets.js";
import { dealIn, turnOver } from "./effects.js";
import { LIFT } from "./layout.js";

/** Pixels that a finger may slip and still have tapped. */
const SLIP = 12;
const GROUP_GAP = 10;

/** @param {Element | EventTarget | null} target */
function cardOf(target) {
  return target instanceof Element ? target.closest("[data-card]")?.getAttribute("data-card") : null;
}

/**
 * Each card's corner within the hand's box. Rows fill from the bottom, where the thumb is.
 * @param {string[][]} groups
 * @param {HandBox} box
 */
function spread(groups, box) {
  const cards = groups.flat();
  const starts = new Set(groups.map((group) => group[0]));
  const rows = Math.ceil(cards.length / box.across);
  const across = Math.ceil(cards.length / rows);
  return Array.from({ length: rows }, (_each, row) => {
    const mine = cards.slice(row * across, (row + 1) * across);
    const breaks = mine.map((card, at) => at > 0 && starts.has(card));
    const gaps = breaks.filter(Boolean).length;
    const room = box.width - box.card;
    const step = Math.min(Math.max(viewport.touch, box.card * 0.66), room / Math.max(1, across - 1));
    const gap = gaps && Math.min(GROUP_GAP, (room - step * (mine.length - 1)) / gaps);
    const left = (room - step * (mine.length - 1) - gap * gaps) / 2;
    const y = box.height - box.card * CARD_SHAPE - (rows - 1 - row) * box.rowStep;
    return mine.map((card, at) => {
      const x = left + at * step + gap * breaks.slice(0, at + 1).filter(Boolean).length;
      return { card, x, y };
    });
  }).flat();
}

export class Hand {
  /** @param {Director} director */
  constructor(director) {
    this.director = director;
    /** @type {string[]} */
    this.selected = [];
    /** @type {{pointer: number, x: number, y: number, from: string, to: string} | null} */
    this.sweep = null;
    this.hintWanted = false;
    /** @type {string[]} What a lesson wants tapped next. */
    this.pointed = [];
    /** What a hint of no cards means, where that is not a pass. */
    this.noHint = "";
    /** A lesson leaves even an only play for the player to raise. */
    this.raisesOnlyPlay = true;
    /** @type {{step: number, cards: string[]} | null} The last only play. It is `selected` until the player picks. */
    this.offered = null;
  }

  get groups() {
    const mine = this.director.state?.private;
    const gone = this.director.onItsWay?.cards ?? [];
    const groups = (memory.grouped ? (mine?.groups ?? []) : [highFirst(mine?.hand ?? [])])
      .map((group) => group.filter((card) => !gone.includes(card)))
      .filter((group) => group.length);
    return memory.lowFirst ? groups.map((group) => [...group].reverse()).reverse() : groups;
  }

  /** The cards from where the finger came down to where it is, in reading order. */
  get swept() {
    if (!this.sweep) return [];
    const cards = this.groups.flat();
    const ends = [cards.indexOf(this.sweep.from), cards.indexOf(this.sweep.to)];
    return ends.includes(-1) ? [] : cards.slice(Math.min(...ends), Math.max(...ends) + 1);
  }

  /** @param {string[]} held */
  keep(held) {
    const kept = this.selected.filter((card) => held.includes(card));
    if (kept.length < this.selected.length) this.selected = kept;
  }

  /** @param {string[]} cards */
  select(cards) {
    if (cards.length || this.selected.length) sound("select");
    this.selected = cards;
  }

  /** @param {string[]} cards */
  pick(cards) {
    const state = this.director.state;
    if (!state?.private || !cards.length) return;
    const kind = toBeat(state)?.kind ?? null;
    // Somebody who taps the only play out of habit does not mean to lower it.
    const [mine, selected] = [state.private, this.selected === this.offered?.cards ? [] : this.selected];
    this.select(
      cards.length > 1
        ? afterSweep(mine, kind, selected, cards, state.board?.opening)
        : afterTap(mine, kind, selected, cards[0]),
    );
  }

  /** Raises the only play, once a turn, and lowers it if the turn goes by. */
  offerOnlyPlay() {
    const { state, myMove } = this.director;
    if (!state?.private || this.offered?.step === state.step) return;
    if (this.selected === this.offered?.cards) this.selected = [];
    const cards = myMove && this.raisesOnlyPlay ? onlyPlay(state.private, state.board?.opening) : [];
    this.offered = cards.length ? { step: state.step, cards } : null;
    if (cards.length) this.selected = cards;
  }

  hint() {
    this.hintWanted = true;
    this.advise();
  }

  /** Shows a hint that was asked for, as soon as it is ready. */
  advise() {
    const { state, myMove, seat } = this.director;
    this.hintWanted &&= myMove !== null;
    const cards = this.hintWanted && state && seat.nextHint(state);
    if (!state || !cards) return;
    this.hintWanted = false;
    this.select(cards);
    const why = seat.reasonFor(state, cards);
    toast((!cards.length && this.noHint) || (why ? read(why) : cards.length ? "" : _("Best to pass here")));
  }

  /** @param {PointerEvent} event */
  press(event) {
    const card = cardOf(event.target);
    if (!card || event.button || !event.isPrimary) return;
    this.sweep = { pointer: event.pointerId, x: event.clientX, y: event.clientY, from: card, to: card };
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  move({ pointerId, clientX, clientY }) {
    const { sweep } = this;
    if (sweep?.pointer !== pointerId) return;
    const slipped = Math.hypot(clientX - sweep.x, clientY - sweep.y) < SLIP;
    sweep.to = slipped ? sweep.from : (cardOf(document.elementFromPoint(clientX, clientY)) ?? sweep.to);
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (this.sweep?.pointer !== event.pointerId) return;
    if (event.type === "pointerup") this.pick(this.swept);
    this.sweep = null;
  }

  /**
   * @param {TableState} state
   * @param {HandBox} box
   */
  view(state, box) {
    if (state.private?.covered) return this.faceDown(state, box);
    const { swept, selected, director } = this;
    const spots = spread(this.groups, box);
    const raised = spots.filter(({ card }) => selected.includes(card));
    const kind = state.private && !director.onItsWay && selectionKind(state.private, selected);
    const release = (/** @type {PointerEvent} */ event) => this.release(event);
    const cards = spots.map(({ card, x, y }, at) => {
      const lift = selected.includes(card) ? Math.min(LIFT, box.rowStep * 0.22 || LIFT) : 0;
      return h(
        "button.card",
        {
          key: `${state.number} ${card}`,
          class: { swept: swept.includes(card), pointed: this.pointed.includes(card) },
          style: { transform: `translate(${rem(x)}, ${rem(y - lift)})`, "z-index": at },
          "data-card": card,
          "aria-label": cardName(card),
          "aria-pressed": selected.includes(card),
          // A keyboard or a screen reader clicks without a pointer.
          onclick: (/** @type {MouseEvent} */ event) => event.detail || this.pick([card]),
          born: (element) =>
            director.dealing ? dealIn(element, at, box) : director.turningOver && turnOver(element, at),
        },
        sprite(`cards/${card}`),
      );
    });
    return h(
      ".hand.repeats",
      {
        role: "group",
        "aria-label": _("Your cards"),
        style: { ...placed(box), "--card": rem(box.card) },
        onpointerdown: (/** @type {PointerEvent} */ event) => this.press(event),
        onpointermove: (/** @type {PointerEvent} */ event) => this.move(event),
        // Otherwise Chromium takes a quick sweep for a throwAt, and spends the next tap on stopping it.
        ontouchmove: (/** @type {TouchEvent} */ event) => event.preventDefault(),
        onpointerup: release,
        onpointercancel: release,
      },
      // In an order that sorting does not change, so that the cards slide to their new places.
      cards.sort((a, b) => String(a.properties.key).localeCompare(String(b.properties.key))),
      kind && h("p.tag.selection", { style: tagPlace(raised, spots[0].y, box) }, kindName(kind)),
    );
  }

  /**
   * @param {TableState} state
   * @param {HandBox} box
   */
  faceDown(state, box) {
    const { dealing } = this.director;
    const why = state.seated
      ? _("Your cards stay face down until your first turn")
      : _("Each hand stays face down until its first turn");
    const places = Array.from({ length: state.board?.counts[state.seat] ?? 0 }, (_each, at) => String(at));
    const backs = spread([places], box).map(({ card, x, y }, at) =>
      h(
        ".face-down",
        {
          key: `${state.number} ${card}`,
          style: { transform: `translate(${rem(x)}, ${rem(y)})` },
          born: (element) => dealing && dealIn(element, at, box),
        },
        sprite(cardBack()),
      ),
    );
    const note = !dealing && h(".on-hand.centred", { role: "status" }, h("p.tag", why));
    return h(".hand.covered", { style: { ...placed(box), "--card": rem(box.card) } }, backs, note);
  }
}

/**
 * Above the selection, but clear of the plate and the buttons there. A wide screen has room only at the cards' feet.
 * @param {{x: number}[]} raised
 * @param {number} top
 * @param {HandBox} box
 */
function tagPlace(raised, top, box) {
  const middle = raised.reduce((sum, { x }) => sum + x, 0) / raised.length + box.card / 2;
  const [least, most] = viewport.wide ? [60, box.width - 60] : [200, Math.max(200, box.width - 180)];
  return {
    left: rem(Math.max(least, Math.min(most, middle))),
    top: rem(viewport.wide ? box.height + 2 : top - LIFT - 6),
  };
}
