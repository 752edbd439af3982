// Drawing on a canvas in the page's style.

/** @import { Face } from "protocol" */
import { guiseOf } from "../client/language.js";
import { letters } from "./letters.js";
import { spriteUrl } from "./pictures.js";

/**
 * `room` is the width that the text must fit, by shrinking a little and then by losing its end.
 * @typedef {{size: number, colour: string, edge?: string, align?: CanvasTextAlign, room?: number}} Lettering
 * @typedef {[x: number, y: number, width: number, height: number]} Area
 */

export const WIDTH = 712;
export const INK = "#4a2318";
export const FADED = "#86603f";
/** @type {Record<Face["mascot"], string>} */
export const COLOURS = {
  tiger: "#e8740c",
  panda: "#1c8fd0",
  fox: "#8f4fdc",
  rabbit: "#e6508e",
  cat: "#2c9a44",
  lion: "#4450c0",
};
const MEDALS = ["gold", "silver", "bronze"];
const SHARPNESS = 1.6;
const SMALLEST = 0.7;
const ALWAYS_LEGIBLE = 23;

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** A sprite that has not come yet is left out, and `late` is called when it has. */
export class Pen {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} height
   * @param {number} scale
   * @param {() => void} late
   */
  constructor(canvas, height, scale, late) {
    Object.assign(canvas, { width: Math.round(WIDTH * scale), height: Math.round(height * scale) });
    this.ink = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.ink.scale(scale, scale);
    Object.assign(this.ink, { textBaseline: "middle", lineJoin: "round", lineCap: "round" });
    this.family = getComputedStyle(document.body).fontFamily;
    this.late = late;
  }

  /**
   * @param {string} name
   * @param {number} x of its middle
   * @param {number} y
   * @param {number} width
   * @param {number} [anchor] how far down the sprite `y` is
   */
  sprite(name, x, y, width, anchor = 0.5) {
    const image = images.get(name) ?? Object.assign(new Image(), { src: spriteUrl(name) });
    images.set(name, image);
    if (!image.complete) image.addEventListener("load", this.late);
    if (!image.complete || !image.naturalWidth) return;
    const height = (width * image.naturalHeight) / image.naturalWidth;
    this.ink.drawImage(image, x - width / 2, y - height * anchor, width, height);
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {Lettering} lettering
   */
  text(text, x, y, { size, colour, edge, align = "center", room = WIDTH }) {
    const { ink } = this;
    const widthOf = (/** @type {string} */ words) => ink.measureText(words).width;
    ink.font = `800 ${size}px ${this.family}`;
    const least = Math.min(size * SMALLEST, ALWAYS_LEGIBLE);
    const fitted = Math.floor(Math.max(least, size * Math.min(1, room / widthOf(text))));
    ink.font = `800 ${fitted}px ${this.family}`;
    let shown = text;
    for (const kept = letters(text); widthOf(shown) > room + 1 && kept.pop(); ) shown = `${kept.join("")}…`;
    Object.assign(ink, { textAlign: align, fillStyle: colour, strokeStyle: edge ?? colour, lineWidth: fitted / 5 });
    if (edge) ink.strokeText(shown, x, y);
    ink.fillText(shown, x, y);
  }

  /**
   * @param {Area} area
   * @param {number} radius
   * @param {string[]} shades from the top down
   * @param {string} [edge]
   */
  plate([x, y, width, height], radius, shades, edge, thickness = 2) {
    const { ink } = this;
    const fill = ink.createLinearGradient(0, y, 0, y + height);
    for (const [at, shade] of shades.entries()) fill.addColorStop(at / Math.max(1, shades.length - 1), shade);
    ink.beginPath();
    ink.moveTo(x + radius, y);
    ink.arcTo(x + width, y, x + width, y + height, radius);
    ink.arcTo(x + width, y + height, x, y + height, radius);
    ink.arcTo(x, y + height, x, y, radius);
    ink.arcTo(x, y, x + width, y, radius);
    Object.assign(ink, { fillStyle: fill, strokeStyle: edge ?? fill, lineWidth: thickness }).fill();
    if (edge) ink.stroke();
  }

  /**
   * @param {number[][]} points
   * @param {string} colour
   * @param {number} thickness
   */
  line(points, colour, thickness) {
    this.ink.beginPath();
    for (const [x, y] of points) this.ink.lineTo(x, y);
    Object.assign(this.ink, { strokeStyle: colour, lineWidth: thickness }).stroke();
  }

  /**
   * @param {Face} face
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  portrait(face, x, y, size) {
    this.plate([x - size / 2, y - size / 2, size, size], size / 2, ["#fff8e8"], COLOURS[face.mascot], 3);
    this.sprite(`mascots/${guiseOf(face)}-face`, x, y, size * (face.look?.frame ? 1.16 : 0.94));
  }

  /**
   * @param {number} rank 0 for somebody who has no place
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  medal(rank, x, y, size) {
    if (!rank) return;
    const medal = MEDALS[rank - 1];
    if (medal) this.sprite(`icons/medal-${medal}`, x, y, size);
    this.text(String(rank), x, y + (medal ? size * 0.13 : 0), { size: size * (medal ? 0.46 : 0.6), colour: INK });
  }
}

/**
 * Paints a canvas, and again whenever a sprite comes late.
 * @param {HTMLElement} canvas
 * @param {number} height
 * @param {(pen: Pen) => void} draw
 */
export function paint(canvas, height, draw) {
  let due = 0;
  const later = () => {
    cancelAnimationFrame(due);
    due = requestAnimationFrame(now);
  };
  const now = () => draw(new Pen(/** @type {HTMLCanvasElement} */ (canvas), height, SHARPNESS, later));
  now();
}
