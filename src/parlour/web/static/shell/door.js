// A guest waits at the door. The page is only loaded again once the host has answered, so that a
// screen reader does not keep starting over.

const ASK_MS = 3000;

setInterval(async () => {
  const answer = await fetch(location.href).catch(() => null);
  if (answer && !(await answer.text()).includes('id="waiting"')) location.reload();
}, ASK_MS);
