// Opens a table, and plays each line on a socket of its own. Gives each move's milliseconds.
async ({ root, game, form, lines }) => {
  const body = new URLSearchParams(form);
  const { url } = await fetch(`${root}/new/${game}`, { method: "POST", body });
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket`);
  const next = () =>
    new Promise((resolve) => {
      socket.onmessage = ({ data }) => resolve(JSON.parse(data));
    });
  await next();
  const times = [];
  for (const [move, line] of lines) {
    await new Promise((resume) => setTimeout(resume, 30));
    const began = performance.now();
    const id = `m${times.length}`;
    socket.send(JSON.stringify({ type: "play", id, seat: 0, move, line, confirmed: true }));
    let reply;
    while (!reply?.id) reply = await next().then((message) => message.replies?.[0] ?? message);
    times.push(performance.now() - began);
    if (reply.type !== "done") throw new Error(`${line}: ${reply.message}`);
  }
  socket.close();
  return times;
};
