// A person's settings, and their career as a file: export, import and deleting it.

/** @import { Told } from "protocol" */
/** @import { Career, Page } from "./career.js" */
import { _, nameOf, otherLanguage, read, switchLanguage } from "../client/language.js";
import { memory, remember } from "../client/memory.js";
import { askForFace } from "../sheets/face.js";
import { isWeChat } from "../ui/device.js";
import { h, redraw } from "../ui/dom.js";
import { board } from "../ui/frame.js";
import { closeSheet, closing, openSheet, sheet, waitingSign } from "../ui/overlays.js";
import { sprite } from "../ui/pictures.js";
import { button, fan, named, toggle } from "../ui/widgets.js";
import { page } from "./parts.js";

/** Longer than the slowest double tap. */
const ARMS_AFTER = 800;
const DOWNLOAD_WITHIN = 60000;
const SAMPLE = ["2s", "Ah", "Kc", "Qd", "8c", "5d"];

/** They belong to the browser, as a room's do. */
export function switches() {
  const large = !memory.largePrint;
  return [
    toggle(_("Sound"), !memory.muted, () => remember({ muted: !memory.muted })),
    toggle(_("Large print"), !large, () => remember({ largePrint: large, largeCards: large })),
    toggle(_("Low cards on the left"), Boolean(memory.lowFirst), () => remember({ lowFirst: !memory.lowFirst })),
  ];
}

/** A hand as the switches would show it. */
function preview() {
  const cards = memory.lowFirst ? [...SAMPLE].reverse() : SAMPLE;
  const hand = fan(cards, { width: 290, height: memory.largeCards ? 104 : 76 });
  return h(".sample-table.centred", hand);
}

/**
 * @param {Career} career
 * @returns {Page}
 */
export function settingsPage(career) {
  const view = () => {
    const face = career.me?.face;
    const rename = () => face && askForFace(face, (face) => career.send({ type: "rename", face }));
    const picker = h("input", {
      type: "file",
      hidden: true,
      onchange: (/** @type {Event} */ event) => {
        const field = /** @type {HTMLInputElement} */ (event.target);
        const [file] = field.files ?? [];
        if (file) importCareer(career, file).finally(() => Object.assign(field, { value: "" }));
      },
    });
    const pick = () => /** @type {HTMLElement | null} */ (document.querySelector("input[type=file]"))?.click();
    const about = _(
      "One file holds your deals, coins and medals. Importing adds a file's to these, and overwrites nothing.",
    );
    return page(career, "settings", _("Settings"), [
      board("sky", _("This phone"), [
        preview(),
        face &&
          h(
            "button.toggle.row.own-name",
            { "aria-label": _("Name and mascot"), onclick: rename },
            named(face),
            sprite("icons/pencil"),
          ),
        switches(),
        h(".choices", button("blue", otherLanguage(), switchLanguage)),
      ]),
      board("jade", _("Your career as a file"), [
        h("p.note", about),
        h(
          ".choices",
          button("green", _("Export"), () => exportCareer(career)),
          button("blue", _("Import"), pick),
        ),
        picker,
      ]),
      h(
        ".choices",
        button("red", _("Delete my profile"), () => askToDelete(career)),
      ),
    ]);
  };
  return { ask: null, view };
}

/**
 * @param {string} title
 * @param {string} text
 */
function report(title, text) {
  openSheet(() => sheet(title, [h("p.prose", { role: "status" }, text)], [button("gold", _("OK"), closeSheet)]));
}

/**
 * Null if the network fails.
 * @param {Career} career
 * @param {string} route
 * @param {RequestInit} [request]
 */
async function transfer(career, route, request) {
  openSheet(() => h(".veil.centred", waitingSign(_("One moment…"))));
  try {
    const reply = await fetch(`api/${route}?${await career.connection.lineName()}`, request);
    return { ok: reply.ok, status: reply.status, file: await reply.blob() };
  } catch {
    return null;
  }
}

/**
 * The server's own words, where it has any. A proxy's refusal is a whole page.
 * @param {Awaited<ReturnType<typeof transfer>>} answer
 */
async function wordsOf(answer) {
  const text = (await answer?.file.text()) ?? "";
  if (text.startsWith('{"type":"told"')) return read(/** @type {Told} */ (JSON.parse(text)).text);
  if (answer?.status === 413) return _("That file is too large to be taken here.");
  if (answer?.status === 429) return _("Not so fast! Try again in a moment.");
  return _("That did not get through. Check the network, and try again.");
}

/** @param {Career} career */
async function exportCareer(career) {
  if (isWeChat()) {
    report(_("Export"), _("WeChat saves no files. Open your personal link in a browser, and export there."));
    return;
  }
  const answer = await transfer(career, "export");
  if (!answer?.ok || !career.me) {
    report(_("Export"), await wordsOf(answer));
    return;
  }
  const [href, file] = [URL.createObjectURL(answer.file), `${nameOf(career.me.face)}.paodekuai`];
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_WITHIN);
  report(_("Export"), _("Look for {file} among this phone's downloads.", { file }));
}

/**
 * @param {Career} career
 * @param {File} file
 */
async function importCareer(career, file) {
  report(_("Import"), await wordsOf(await transfer(career, "import", { method: "POST", body: file })));
}

/**
 * It cannot be undone, so the button is dead at first.
 * @param {Career} career
 */
function askToDelete(career) {
  let disabled = true;
  setTimeout(() => {
    disabled = false;
    redraw();
  }, ARMS_AFTER);
  const warning = () =>
    _(
      "Your deals, rank, coins and medals here are deleted for good, and your personal link stops working. To keep a copy, export it first.",
    );
  const remove = closing(() => career.send({ type: "delete_profile" }));
  openSheet(() =>
    sheet(
      _("Delete my profile"),
      [h("p.prose", warning())],
      [button("blue", _("Cancel"), closeSheet), button("red", _("Delete for good"), remove, { disabled })],
    ),
  );
}
