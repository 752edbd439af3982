// The coach's stamp on a 妙手.

import { _ } from "../client/language.js";
import { h } from "./dom.js";
import { sprite } from "./pictures.js";

/** A seal is cut in Chinese in any language. Its width is the style's `--stamp`. */
export function stamp() {
  return h(
    "span.stamp",
    { role: "img", "aria-label": _("Brilliant") },
    sprite("effects/stamp-brilliant"),
    h("b.centred", { lang: "zh" }, "妙手"),
  );
}
