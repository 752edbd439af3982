// Characters as a reader counts them: a flag, a family or a letter with its accents is one, of several code points.

// For Firefox before 125 and Safari before 14.1, which have no Intl.Segmenter.
const ROUGHLY = /\p{RI}{2}|.(?:\u200d.|[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}])*/gsu;

/** @param {string} text */
export function letters(text) {
  if (!Intl.Segmenter) return [...(text.match(ROUGHLY) ?? [])];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/**
 * As many whole characters as fit in that many code points, which is how the room counts.
 * @param {string} text
 * @param {number} longest
 */
export function clipped(text, longest) {
  let room = longest;
  const fits = (/** @type {string} */ letter) => {
    room -= [...letter].length;
    return room >= 0;
  };
  return letters(text).filter(fits).join("");
}
