// 记牌训练, which is fetched when it is opened: the ladder, or a round's question.

/** @import { Career } from "./career.js" */
import { takeDecor } from "../ui/pictures.js";
import { ladderScreen } from "./counting-ladder.js";
import { quizScreen } from "./counting-quiz.js";

/** @type {unknown} */
let decorated = null;

/**
 * Null until the room has spoken. After a cut, its last word stays on show until the next.
 * @param {Career} career
 */
export function countingScreen(career) {
  const [status, opened] = [career.heard.counting_status, career.table?.opened];
  if (opened && opened !== decorated) takeDecor({ place: opened.place ?? undefined, back: opened.back });
  decorated = opened;
  if (!status) return null;
  return status.ladder ? ladderScreen(career, status, status.ladder) : quizScreen(career, status);
}
