// The night as one picture, to save or send.

/** @import { NightState } from "protocol" */
import { _ } from "../client/language.js";
import { isWeChat } from "../ui/device.js";
import { h, redraw } from "../ui/dom.js";
import { openSheet, sheet } from "../ui/overlays.js";
import { paint } from "../ui/pen.js";
import { drawSheet, sheetHeight } from "./sheet.js";
import { drawStage, headline, stageHeight } from "./stage.js";

/** WeChat saves only a picture that is in its own address, so `held` is that; `file` is for the download. */
const picture = { held: "", file: "" };

/** @param {NightState} night */
function photograph(night) {
  const canvas = document.createElement("canvas");
  paint(canvas, stageHeight(night) + sheetHeight(night), (pen) => {
    drawStage(pen, night);
    pen.ink.translate(0, stageHeight(night));
    drawSheet(pen, night);
    picture.held = canvas.toDataURL("image/jpeg", 0.9);
    canvas.toBlob((blob) => {
      URL.revokeObjectURL(picture.file);
      picture.file = blob ? URL.createObjectURL(blob) : "";
      redraw();
    });
  });
}

/** @param {() => NightState} current the picture is taken again when the coach's figures come in */
export function openPicture(current) {
  const now = new Date();
  const download = `paodekuai-${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}.png`;
  /** @type {NightState | null} */
  let taken = null;
  openSheet(() => {
    if (taken !== current()) {
      taken = current();
      URL.revokeObjectURL(picture.file);
      picture.file = "";
      photograph(taken);
    }
    const advice = isWeChat()
      ? _("Press and hold the picture to save or send it. If WeChat offers nothing, take a screenshot.")
      : _("Press and hold the picture to save or send it.");
    // WeChat downloads nothing.
    const save = !isWeChat() && picture.file && h("a.candy.gold.centred", { href: picture.file, download }, _("Save"));
    const body = [h("p.prose", advice), h("img.night-picture", { src: picture.held, alt: headline(taken) })];
    return sheet(_("Save picture"), body, [save]);
  });
}
