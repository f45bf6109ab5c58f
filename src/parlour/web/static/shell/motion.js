// Animation that steps aside for anyone who has asked for less of it.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function animate(element, frames, options) {
  if (!calm.matches) element?.animate(frames, { easing: "ease-out", ...options });
}

export function pop(element, delay = 0) {
  const frames = { transform: ["scale(0.6)", "scale(1.12)", "scale(1)"], offset: [0, 0.6, 1] };
  animate(element, frames, { duration: 320, delay, fill: "backwards", composite: "add" });
}

export function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

// Bring an element to where it now is, by way of these points on the screen.
export function travel(element, points, options) {
  const home = centre(element);
  const frames = [...points, home].map(({ x, y }) => ({
    transform: `translate(${x - home.x}px, ${y - home.y}px)`,
    easing: "ease-in-out",
    zIndex: 5,
  }));
  animate(element, frames, { easing: "linear", fill: "backwards", ...options });
}
