// A victory effect from the shop. The server has each as flights of sprites, which the window plays too.

import { preload, spriteUrl } from "../ui/pictures.js";

/**
 * @typedef {[x: number, y: number, turn: number, zoom: number, alpha: number]} Pose
 * @typedef {[sprite: string, width: number, start: number, end: number, poses: Pose[]]} Flight
 * @typedef {{seconds: number, still: number, flights: Flight[]}} Victory
 */

/** The side of a square as large as the table on which the widths are given. */
const SIDE = 1200;

/**
 * It fails for one that only another version has.
 * @param {string} key
 */
export async function fetchVictory(key) {
  /** @type {Victory} */
  const { seconds, still, flights } = await (await fetch(`sprites/victories/${key}.json`)).json();
  preload(flights.map(([name]) => name));

  /** With reduced motion it stands at one moment. */
  return (stage = /** @type {HTMLElement} */ (document.getElementById("effects"))) => {
    const { clientWidth: across, clientHeight: down } = stage;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const size = Math.sqrt(across * down) / SIDE;
    for (const [name, width, start, end, poses] of flights) {
      const image = Object.assign(new Image(), { src: spriteUrl(name), alt: "" });
      Object.assign(image.style, { position: "absolute", opacity: 0, width: `${width * size}px` });
      const frames = poses.map(([x, y, turn, zoom, opacity]) => ({
        transform: `translate(${x * across}px, ${y * down}px) translate(-50%, -50%) rotate(${turn}deg) scale(${zoom})`,
        opacity,
      }));
      stage.append(image);
      const flight = image.animate(frames, { delay: start * seconds * 1000, duration: (end - start) * seconds * 1000 });
      if (calm) {
        flight.pause();
        flight.currentTime = still * seconds * 1000;
      }
      setTimeout(() => image.remove(), seconds * 1000);
    }
  };
}
