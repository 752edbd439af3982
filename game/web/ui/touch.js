// A double tap, a long press or a pinch does nothing that a single tap does not.

const DOUBLE_TAP = 350;
const SAME_SPOT = 24;

export function tameTouches() {
  let last = { at: -DOUBLE_TAP, x: 0, y: 0 };
  // The second tap would land on whatever the first has brought up.
  const dropSecondTap = (/** @type {MouseEvent} */ event) => {
    if (!event.detail) return;
    const repeats = event.target instanceof Element && event.target.closest("input, textarea, .repeats");
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT;
    if (!repeats && near && event.timeStamp - last.at < DOUBLE_TAP) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
    }
  };
  document.addEventListener("click", dropSecondTap, true);
  for (const name of ["contextmenu", "dragstart", "dblclick", "gesturestart"]) {
    document.addEventListener(name, (event) => {
      if (
        !(
          event.target instanceof Element &&
          event.target.matches("input, textarea, .night-picture, .days-picture, .selectable")
        )
      )
        event.preventDefault();
    });
  }
  // Safari shows a button as pressed only on a page that listens for touches.
  document.addEventListener("touchstart", () => {}, { passive: true });
}
