// Inspector X's replay: the needle points as it did.

import { openReplay } from "../shell/replay.js";

openReplay(() => {
  const needle = document.getElementById("needle");
  needle.style.transform = `rotate(${needle.dataset.bearing || 0}deg)`;
});
