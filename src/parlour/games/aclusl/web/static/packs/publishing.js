// What becomes of a draft: played, put on the shelf, passed on or exported.

import { urlOf, visit } from "../../shell/page.js";
import { confirm } from "../../shell/voice.js";
import { byId, counted, onPress } from "./elements.js";
import { ask, askJson, playDraft, playLink } from "./server.js";
import { tiles } from "./wall.js";

// `soundReport` resolves to the latest report, or is refused if the draft has errors.
export function offerPublishing(draft, soundReport) {
  onPress(byId("play"), async () => {
    await soundReport();
    await playDraft(draft.encode());
  });

  onPress(byId("pass-on"), async () => {
    byId("export").close();
    await soundReport();
    visit((await askJson("/packs/link", draft.encode())).path);
  });

  onPress(byId("shelve"), async () => {
    await soundReport();
    let answer = await askJson(`${draft.path}/shelve`, "");
    while (answer.question) {
      const choice = "Replace it? To keep both, go back and change this pack’s title.";
      if (!(await confirm(`${answer.question} ${choice}`))) return;
      answer = await askJson(`${draft.path}/shelve?replacing=${answer.version}`, "");
    }
    celebrate(answer);
  });

  for (const button of document.querySelectorAll("[data-export]")) {
    onPress(button, async () => {
      const answer = await ask(`/packs/export.${button.dataset.export}`, draft.encode());
      const [, download] = answer.headers.get("content-disposition").split('"');
      const href = URL.createObjectURL(await answer.blob());
      Object.assign(document.createElement("a"), { href, download }).click();
      byId("export").close();
    });
  }
}

function celebrate({ name, title, size }) {
  const dialog = byId("shelved");
  dialog.querySelector(".marquee").replaceChildren(...tiles(title));
  dialog.querySelector(".marquee + p").textContent =
    `${counted(size, "puzzle")}, ready to play. In the list of packs it is called ${name}.`;
  byId("play-link").href = urlOf(playLink(name));
  byId("together-link").href = urlOf(`${playLink(name)}&option-together=true`);
  byId("key-link").href = urlOf(`/packs/shelf/${name}/key`);
  byId("pass-link").href = urlOf(`/packs/shelf/${name}/pass-on`);
  dialog.showModal();
}
