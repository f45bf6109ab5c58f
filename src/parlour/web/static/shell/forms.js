// A table's forms. Each plays the line that its data-verb begins and its values complete.
//
// What was typed stays until it has been played. A form with data-autosave is played when its
// dialog closes, too.

const boxesOf = (form) => [...form.querySelectorAll("input[type=text], textarea")];
const isEdited = (box) => box.value !== box.defaultValue;

export function watchForms(scene, play) {
  scene.addEventListener("submit", async (event) => {
    const form = event.target;
    if (form.dataset.verb === undefined) return;
    event.preventDefault();
    const sent = boxesOf(form).map((box) => ({ box, typed: box.value, offered: box.defaultValue }));
    const words = [form.dataset.verb, ...new FormData(form).values()];
    if (!(await play(words.join(" "), { from: form }))) return;
    form.closest("dialog")?.close();
    // A move may be played and still fail, as with a wrong passcode. The screen then offers what
    // it did before, and that must not take the place of what the player chose.
    const isKept = ({ box, typed, offered }) =>
      box.value !== typed || (offered && offered === box.defaultValue);
    const kept = sent.filter(isKept).map(({ box }) => [box, box.value]);
    form.reset();
    for (const [box, value] of kept) box.value = value;
  });

  const save = ({ target }) => {
    const form = target.querySelector("form[data-autosave]");
    if (form && boxesOf(form).some(isEdited)) form.requestSubmit();
  };
  scene.addEventListener("close", save, { capture: true });

  // What one player has filled in is not left for the next. A dialog is nobody's turn.
  const seats = new WeakMap();
  const handOver = () => {
    for (const form of scene.querySelectorAll("form[data-verb]")) {
      const { seat } = form.closest("[data-seat]").dataset;
      if ((seats.get(form) ?? seat) !== seat && !form.closest("dialog")) form.reset();
      seats.set(form, seat);
    }
  };
  scene.addEventListener("drawn", handOver);
}
