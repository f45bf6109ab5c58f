// Gives each press the time that a person would, however fast or slow this machine is.
// It comes `sessionStorage.pace` milliseconds after the last: a minute, unless a test says.
{
  // Taken now, since a test may put a clock of its own in its place.
  const now = performance.now.bind(performance);
  const pressedAt = () => Number(sessionStorage.pressedAt ?? 0);
  let since = now();
  const stamp = (event) => {
    if (event.type.endsWith("down")) {
      sessionStorage.pressedAt = pressedAt() + Number(sessionStorage.pace ?? 60000);
      since = now();
    }
    const value = pressedAt() + now() - since - performance.timeOrigin;
    Object.defineProperty(event, "timeStamp", { value });
  };
  for (const type of ["keydown", "pointerdown", "pointerup", "pointercancel", "click", "drawn"]) {
    addEventListener(type, stamp, { capture: true });
  }
}
