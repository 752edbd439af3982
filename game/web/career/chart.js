// A line chart. It is a picture made of numbers alone, so that no text is ever parsed as markup.

import { h } from "../ui/dom.js";

const [WIDTH, HEIGHT, EDGE] = [330, 100, 7];

/**
 * On one scale. A line that is alone has its area filled.
 * @param {{values: number[], colour: string}[]} lines
 * @param {string} label
 */
export function chart(lines, label) {
  const all = lines.flatMap(({ values }) => values);
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const y = (/** @type {number} */ value) =>
    most === least ? HEIGHT / 2 : HEIGHT - 2 * EDGE - ((value - least) / (most - least)) * (HEIGHT - 3 * EDGE);
  const drawn = lines.map(({ values, colour }) => {
    const some = values.length > 1 ? values : [values[0], values[0]];
    const step = (WIDTH - 2 * EDGE) / (some.length - 1);
    const points = some.map((value, at) => `${(EDGE + at * step).toFixed(1)},${y(value).toFixed(1)}`).join(" ");
    const area = `<polygon points="${EDGE},${HEIGHT} ${points} ${WIDTH - EDGE},${HEIGHT}" fill="url(#fade)"/>`;
    const line = `<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="3" stroke-linejoin="round"/>`;
    const dot = `<circle cx="${WIDTH - EDGE}" cy="${y(some[some.length - 1])}" r="5" fill="${colour}" stroke="#fff" stroke-width="1.5"/>`;
    return (lines.length === 1 ? area : "") + line + dot;
  });
  const rules = [0.15, 0.5, 0.85].map((share) => `M0 ${share * HEIGHT}H${WIDTH}`).join("");
  const picture = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">`,
    '<linearGradient id="fade" x2="0" y2="1"><stop stop-color="#ffc060"/><stop offset="1" stop-color="#ffc060" stop-opacity=".1"/></linearGradient>',
    `<path d="${rules}" stroke="#e8d0a4"/>`,
    ...drawn,
    "</svg>",
  ];
  return h("img.chart", { src: `data:image/svg+xml,${encodeURIComponent(picture.join(""))}`, alt: label });
}
