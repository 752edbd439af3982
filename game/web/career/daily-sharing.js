// 发到群里 and 粘贴好友的战绩. Plain HTTP lets no page read the clipboard, so a message is pasted into a field.

/** @import { DailyPage } from "protocol" */
/** @import { Pen } from "../ui/pen.js" */
/** @import { Career } from "./career.js" */
import { LONGEST_PASTE } from "../career-catalogue.js";
import { _, guiseOf, language, read, signed } from "../client/language.js";
import { FADED, INK, paint, WIDTH } from "../ui/pen.js";
import { copy, selectable } from "../ui/copying.js";
import { h, redraw } from "../ui/dom.js";
import { closeAllSheets, openSheet, sheet, toast } from "../ui/overlays.js";
import { button } from "../ui/widgets.js";

const HEIGHT = 420;
const pasting = { text: "", trouble: "", sentAt: 0, open: false };
/** For how long an answer is waited for. A cut loses it. */
const PATIENCE = 30_000;

/** @param {Career} career */
export function openSharing(career) {
  const picture = { of: "", address: "" };
  openSheet(() => {
    const daily = career.heard.daily_page;
    if (!daily?.deals.share) return null;
    const text = read(daily.deals.share);
    if (picture.of !== language() + text) {
      picture.of = language() + text;
      const canvas = document.createElement("canvas");
      paint(canvas, HEIGHT, (pen) => {
        drawResult(pen, daily);
        // WeChat saves only a picture that is in its own address.
        picture.address = canvas.toDataURL("image/jpeg", 0.9);
        redraw();
      });
    }
    return sheet(
      _("Share result"),
      [
        h("img.days-picture", { src: picture.address, alt: read(daily.deals.headline) }),
        h("p.note", _("Press and hold the picture to save or send it.")),
        h(".days-text", selectable(text)),
      ],
      [button("gold", _("Copy the text"), () => copy(_("Copied. Paste it into the family's chat.")))],
    );
  });
}

/**
 * @param {Pen} pen
 * @param {DailyPage} daily
 */
function drawResult(pen, { day, almanac, deals: { mine, par, crowns, headline } }) {
  const white = { colour: "#fff", edge: "#1a4298", align: /** @type {const} */ ("left"), room: WIDTH - 200 };
  const colourOf = (/** @type {number} */ amount) => (amount > 0 ? "#d02a2d" : amount ? "#12775f" : FADED);
  pen.plate([0, 0, WIDTH, HEIGHT], 0, ["#3a2a7c"]);
  pen.plate([10, 10, WIDTH - 20, HEIGHT - 20], 26, ["#8ed8ff", "#3c9cf0", "#2a66d0"], "#1a4298");
  const pleased = crowns.includes(true) || (mine.total ?? 0) > 0;
  pen.sprite(`mascots/${guiseOf(mine.face)}-${pleased ? "happy" : "think"}`, 96, 108, 160);
  pen.text(`跑得快 · ${_("Today's deals")}`, 180, 58, { ...white, size: 40, colour: "#ffe27a", edge: "#7a2a0a" });
  pen.text(`${day} · ${read(almanac.weekday)} · ${read(almanac.rules)}`, 180, 108, { ...white, size: 23 });
  pen.text(read(headline), 180, 156, { ...white, size: 32 });
  pen.plate([22, 196, WIDTH - 44, 202], 18, ["#fff", "#fff0cc"]);
  const step = 410 / crowns.length;
  const middle = (/** @type {number} */ at) => 192 + (at + 0.5) * step;
  for (const [at, crowned] of crowns.entries()) {
    const shades = crowned ? ["#fff6c8", "#ffe08e"] : ["#fff"];
    pen.plate([middle(at) - step / 2 + 3, 214, step - 6, 168], 12, shades, crowned ? "#f5a81c" : "#e4cc9c");
    pen.text(_("Deal {number}", { number: at + 1 }), middle(at), 246, { size: 18, colour: FADED, room: step - 12 });
    if (crowned) pen.sprite("icons/crown", middle(at) + step / 2 - 14, 214, 32);
  }
  pen.text(_("Total"), 646, 246, { size: 18, colour: FADED });
  for (const [row, who] of [mine, par].entries()) {
    const y = 292 + row * 58;
    pen.sprite(`mascots/${guiseOf(who.face)}-face`, 56, y, 46);
    pen.text(read(who.name), 84, y, { size: 23, colour: INK, align: "left", room: 106 });
    for (const [at, amount] of [...who.points, who.total].entries()) {
      const lettering = { size: row ? 24 : 32, colour: row ? FADED : colourOf(amount ?? 0), room: step - 12 };
      pen.text(amount === null ? "…" : signed(amount), at < crowns.length ? middle(at) : 646, y, lettering);
    }
  }
}

/** @param {Career} career */
export function openPasting(career) {
  Object.assign(pasting, { text: "", trouble: "", sentAt: 0 });
  const typed = (/** @type {InputEvent} */ event) => {
    Object.assign(pasting, { text: /** @type {HTMLTextAreaElement} */ (event.target).value, trouble: "" });
  };
  const send = () => {
    if (!career.send({ type: "paste_results", text: shortened(pasting.text) })) return;
    pasting.sentAt = Date.now();
    setTimeout(redraw, PATIENCE);
  };
  openSheet(() => {
    const checking = Date.now() - pasting.sentAt < PATIENCE;
    pasting.open = true;
    const body = [
      h("p.prose", _("Copy your friend's whole message. Then press and hold here, and choose Paste.")),
      h("textarea.pasted", { "aria-label": _("Your friend's message"), rows: 3, value: pasting.text, oninput: typed }),
      pasting.trouble && h("p.trouble", { role: "alert" }, pasting.trouble),
    ];
    const disabled = checking || !pasting.text.trim();
    const add = button("gold", checking ? _("Checking...") : _("Add"), send, { disabled });
    return sheet(_("Paste a result"), body, [add]);
  });
}

/**
 * A message to the server has a limit, so a long chat gives up its words and keeps its latest codes.
 * @param {string} text
 */
function shortened(text) {
  if (new Blob([JSON.stringify(text)]).size <= LONGEST_PASTE) return text;
  return text
    .normalize("NFKC")
    .replace(/[^!#-[\]-~]+/g, " ")
    .slice(-LONGEST_PASTE);
}

/**
 * Acts on what became of a pasted message, if that has just been heard.
 * @param {Career} career
 * @param {(day: string) => void} show
 */
export function takeAnswer(career, show) {
  const [answer, asking] = [career.heard.pasted, pasting.open];
  pasting.open = false;
  if (!answer) return;
  delete career.heard.pasted;
  Object.assign(pasting, { sentAt: 0, trouble: answer.day ? "" : read(answer.text) });
  if (answer.day || !asking) toast(read(answer.text));
  if (!answer.day) return;
  if (asking) closeAllSheets();
  show(answer.day);
}
