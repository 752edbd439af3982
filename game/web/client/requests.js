// Asking the server one thing over HTTP.

/** @import { FromClient, FromRoom } from "protocol" */

const ANSWER_WITHIN = 5000;

/**
 * `reason` is the server's own text, where it forbids the request. It is `refused` if it was turned away at once
 * although the network is up, as by a port where nothing listens.
 */
export class Failure extends Error {
  constructor({ status = 0, reason = "", refused = false } = {}) {
    super(reason);
    this.status = status;
    this.reason = reason;
    this.refused = refused;
  }
}

/**
 * @param {string} path
 * @param {FromClient | null} message
 * @returns {Promise<FromRoom[] | Failure>}
 */
export async function post(path, message) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_WITHIN);
  try {
    const body = message && JSON.stringify(message);
    const reply = await fetch(path, { method: "POST", body, signal: patience.signal });
    const [{ status }, text] = [reply, await reply.text()];
    // A proxy's own refusal is a whole page.
    const reason = reply.headers.get("content-type")?.startsWith("text/plain") ? text.trim() : "403 Forbidden";
    if (!reply.ok) return new Failure({ status, reason: status === 403 ? reason : "" });
    const lines = text.split("\n").filter(Boolean);
    return lines.map((line) => JSON.parse(line));
  } catch {
    return new Failure({ refused: navigator.onLine && !patience.signal.aborted });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path
 * @param {FromClient} message
 */
export async function answerTo(path, message) {
  const answers = await post(path, message);
  return answers instanceof Failure ? answers : (answers[0] ?? new Failure());
}
