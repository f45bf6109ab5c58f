// A boardgame.io server on loopback, for the least game that there is. It prints its port.

process.env.NODE_ENV = "production";
const { FlatFile, Server } = require("boardgame.io/server");

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  turn: { maxMoves: 1 },
  moves: {
    add: ({ G }) => {
      G.count += 1;
    },
  },
};

const db = process.argv[2] === "file" ? new FlatFile({ dir: "matches" }) : undefined;
Server({ games: [counting], db, origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(String(appServer.address().port)));
