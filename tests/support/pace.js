// Gives each press the time that a person would, however fast or slow this machine is.
// It comes `sessionStorage.pace` milliseconds after the last: a minute, unless a test says.
{
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let shift = 0;
  const keepPace = (event) => {
    const at = Number(sessionStorage.pressedAt ?? 0) + Number(sessionStorage.pace ?? 60000);
    sessionStorage.pressedAt = at;
    shift = at - real.call(event);
  };
  addEventListener("pointerdown", keepPace, { capture: true });
  addEventListener("keydown", keepPace, { capture: true });
  Object.defineProperty(performance, "timeOrigin", { value: 0 });
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return real.call(this) + shift;
    },
  });
}
