// The screen of a game that has none of its own.
import { openTable } from "../shell/table.js";

openTable({
  sounds: { sample: { beat: 0.08, voices: [["bell", 0.2, "E5"]] } },
  after(events, sound) {
    if (events.length) sound.play("sample");
  },
});
