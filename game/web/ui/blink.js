// What calls for attention through a whole turn blinks by a timer. An endless CSS animation, even one in steps, would
// keep the browser making 60 frames a second, which costs battery and delays every tap.

const EVERY = 700;

export function startBlinking() {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const { classList } = document.documentElement;
  setInterval(() => classList.toggle("blink", !calm.matches && !classList.contains("blink")), EVERY);
}
