// ACluSl's replay: the wheel stands where it was stopped.

import { openReplay } from "../shell/replay.js";

const DEGREES = 15;

openReplay(() => {
  const wheel = document.getElementById("wheel");
  if (!wheel) return;
  const place = Number(document.getElementById("studio").dataset.stopped || wheel.dataset.rest);
  document.getElementById("wedges").setAttribute("transform", `rotate(${-(place + 0.5) * DEGREES})`);
});
