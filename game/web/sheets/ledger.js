// 家庭账本 of a server's room: the totals, the nights, a person's page, and the owner's export.

/** @import { Feat, NightLine, Page, Summary } from "protocol" */
/** @import { AppInRoom } from "../app.js" */
import { guiseOf, _, language, nameOf, namesOf, plural, read, signed } from "../client/language.js";
import { meIn } from "../client/people.js";
import { copy, selectable } from "../ui/copying.js";
import { isWeChat } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { board, framed } from "../ui/frame.js";
import { openOver, sheet, toast, waitingSign } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, named, nameTag, place, points, portrait, woodButton } from "../ui/widgets.js";

const NIGHTS_CHARTED = 8;

/** @param {AppInRoom} app */
export function ledgerPage({ session, room }) {
  const { ledger } = session;
  const summary = ledger?.summary;
  const title = _("Family ledger");
  if (!ledger) return framed("ledger", title, [waitingSign(_("Loading"))]);
  if (!summary?.pages.length) {
    const text = summary
      ? _("Every deal that is played in this room is written here. Come back to the same room next time.")
      : _("The ledger cannot be read just now.");
    const empty = h(".panel.empty", sprite(`mascots/${guiseOf(meIn(room))}-think`), h("p.prose", text));
    return framed("ledger", title, [empty]);
  }
  const rankOf = (/** @type {Page} */ page) => 1 + summary.pages.filter((other) => other.points > page.points).length;
  const rows = summary.pages.map((page) =>
    h(
      "button.ledger-row.row",
      { key: page.id, onclick: () => openOver(() => personPage(page)) },
      place(rankOf(page)),
      named(
        page,
        h(
          "small.faded",
          plural("Won {titles} of {count} night", "Won {titles} of {count} nights", {
            count: page.nights,
            titles: page.titles,
          }),
        ),
      ),
      points(page.points),
      h("span.more", { "aria-hidden": true }, "›"),
    ),
  );
  const exporting = meIn(room).owner && woodButton(_("Export CSV"), () => exportFrom(session.line?.name));
  return framed(
    "ledger",
    title,
    [
      board("orange", _("Totals"), rows, h("span.call.aside", _("Nights: {nights}", { nights: summary.nights }))),
      summary.feats.length > 0 && h(".feats", summary.feats.map(feat)),
      board("sky", _("Past champions"), nights(summary)),
    ],
    { tool: exporting },
  );
}

/** @param {Feat} feat */
function feat(feat) {
  const [icon, title] = {
    best_night: ["star", _("Best night")],
    best_deal: ["award-bomb", _("Best deal")],
    most_titles: ["crown", _("Most titles")],
  }[feat.kind];
  const amount = feat.kind === "most_titles" ? `× ${feat.amount}` : signed(feat.amount);
  return h(".feat.glossy.violet.column", sprite(`icons/${icon}`), h("h3", title), h("b.call", amount), nameTag(feat));
}

/** @param {Summary} summary */
function nights({ latest }) {
  const row = (/** @type {NightLine} */ night) =>
    h(
      ".ledger-row.row",
      { key: night.id },
      night.champions[0] && portrait(night.champions[0]),
      h(
        "span.lines",
        h("span.name", namesOf(night.champions)),
        h(
          "small.faded",
          `${night.at.slice(0, 10)} · ${plural("{people} person", "{people} people", { people: night.people })}`,
        ),
        h("small.faded.name", read(night.caption)),
      ),
      points(night.points),
    );
  return latest.filter((night) => !night.struck).map(row);
}

/** @param {Page} page */
function personPage(page) {
  /** @type {[string, number][]} */
  const counts = [
    [_("Nights"), page.nights],
    [_("Titles"), page.titles],
    [_("Deals"), page.deals],
    [_("Wins"), page.wins],
    [_("Bomb"), page.bombs],
    [_("Paid all"), page.liabilities],
  ];
  const rivals = page.rivals.map((rival) =>
    h(
      ".ledger-row.row",
      named(rival, h("small.faded", plural("{deals} deal", "{deals} deals", { deals: rival.deals }))),
      points(rival.won - rival.lost, `${rival.won} : ${rival.lost}`),
    ),
  );
  const card = h(
    "section.board.glossy.orange",
    h(
      ".hero.row",
      sprite(`mascots/${page.mascot}-happy`),
      h(".lines", h("h2.call.name", nameOf(page)), h("b.call.total", signed(page.points))),
    ),
    h(
      ".paper.figures",
      counts.map(([label, count]) => h("p.column", h("b", String(count)), h("small.faded", label))),
    ),
  );
  return framed("ledger.person", _("Family ledger"), [
    card,
    board("jade", _("Latest nights"), [chart(page)]),
    rivals.length > 0 &&
      board("sky", _("Head to head"), [rivals, h("p.note", _("Deals at one table, and who won them"))]),
  ]);
}

/** @param {Page} page */
function chart({ curve, came }) {
  const gains = came.flatMap((there, night) => (there ? [curve[night + 1] - curve[night]] : [])).slice(-NIGHTS_CHARTED);
  const tallest = Math.max(1, ...gains.map(Math.abs));
  const bar = (/** @type {number} */ gain) =>
    h(
      "li",
      { class: { below: gain < 0 } },
      h("i", { style: { height: `${(48 * Math.abs(gain)) / tallest}%` } }),
      h("small", { class: { gain: gain > 0, loss: gain < 0 } }, signed(gain)),
    );
  return h("ol.night-bars.centred", gains.map(bar));
}

/**
 * It is fetched first, so that a failure is said here and does not replace the page.
 * @param {string | undefined} line
 */
async function exportFrom(line) {
  const file = await fetch(`api/ledger.csv?${line}&${language()}`)
    .then((reply) => (reply.ok ? reply.blob() : null))
    .catch(() => null);
  if (!file) {
    toast(_("The ledger cannot be read just now."));
  } else if (isWeChat()) {
    const body = [h("p.prose", _("WeChat downloads nothing. Copy the text instead.")), selectable(await file.text())];
    openOver(() => sheet(_("Export CSV"), body, [button("gold", _("Copy"), () => copy(_("Copied.")))]));
  } else {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: "paodekuai-ledger.csv" }).click();
  }
}
