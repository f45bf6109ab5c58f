// Diamond Thief's replay: the plan shows the hour that was asked about.

import { openReplay } from "../shell/replay.js";

openReplay(() => {
  const { hour, square } = document.getElementById("museum").dataset;
  for (const layer of document.querySelectorAll("[data-at]")) layer.hidden = layer.dataset.at !== hour;
  for (const button of document.querySelectorAll("#sheet [data-hour]")) {
    button.classList.toggle("chosen", button.dataset.hour === hour);
    button.classList.toggle("on-show", button.id === square);
  }
});
