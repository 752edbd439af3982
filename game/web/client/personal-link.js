// The link that makes a browser a person's own.

/**
 * The device key in a personal link, which may stand anywhere in what was pasted.
 * @param {string} text
 */
export function personalKeyIn(text) {
  const plain = text.normalize("NFKC").replace(/[\s\u200b]/g, "");
  return /(?:#|%23)key=([0-9a-f]{32})/i.exec(plain)?.[1].toLowerCase() ?? "";
}
