// Two-player TriPeaks races on boardgame.io, in memory. Usage: node server.js PORT
//
// Boards are flat, with strings for lists: boardgame.io copies the state at each move and compares
// it for each player, and arrays would make both slower.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server, SocketIO } = require("boardgame.io/server");

const SLOTS = 28;
const STOCK = 23;
const DRAW = SLOTS;
const COVERS = [3, 5, 7, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26].map(
  (first) => 3 << first,
);
const RANKS = "A23456789TJQK";

// A deal is the slots, the waste and then the stock, two letters a card.
const card = (deal, index) => deal.slice(2 * index, 2 * index + 2);
const isCleared = (board, slot) => board.cleared & (1 << slot);
const isUncovered = (board, slot) => !((COVERS[slot] ?? 0) & ~board.cleared);

// A board's line has a letter for each card on the waste: its place in the deal.
const wasteOf = (board) => board.line.charCodeAt(board.line.length - 1) - 65;
const letter = (index) => String.fromCharCode(65 + index);

function isLegal(deal, board, slot) {
  if (slot === DRAW) return board.stock > 0;
  if (isCleared(board, slot) || !isUncovered(board, slot)) return false;
  const apart = Math.abs(RANKS.indexOf(deal[2 * slot]) - RANKS.indexOf(deal[2 * wasteOf(board)]));
  return apart === 1 || apart === 12;
}

function after(deal, board, move) {
  const { cleared, stock, progress, line } = board;
  if (move === "undo") {
    const top = wasteOf(board);
    if (top === SLOTS) return null;
    const back = line.slice(0, -1);
    if (top > SLOTS) return { cleared, stock: stock + 1, progress, line: back };
    return { cleared: cleared & ~(1 << top), stock, progress: progress - 1, line: back };
  }
  const slot = move === "d" ? DRAW : /^p(1?\d|2[0-7])$/.test(move) ? +move.slice(1) : null;
  if (slot === null || !isLegal(deal, board, slot)) return null;
  if (slot === DRAW) {
    return { cleared, stock: stock - 1, progress, line: line + letter(SLOTS + 1 + STOCK - stock) };
  }
  const clearedNow = cleared | (1 << slot);
  return { cleared: clearedNow, stock, progress: progress + 1, line: line + letter(slot) };
}

function ownView(deal, board) {
  let slots = "";
  let legal = board.stock ? "d" : "";
  for (let slot = 0; slot < SLOTS; slot++) {
    if (isCleared(board, slot)) slots += "-";
    else slots += isUncovered(board, slot) ? card(deal, slot) : "?";
    if (isLegal(deal, board, slot)) legal += ` p${slot}`;
  }
  const waste = card(deal, wasteOf(board));
  return { slots, legal, waste, stock: board.stock, progress: board.progress };
}

const rivalView = ({ cleared, stock, progress }) => ({ cleared, stock, progress });

const TriPeaks = {
  name: "tripeaks",
  deltaState: true,
  disableUndo: true, // its own undo keeps whole states, and refuses when two play at once
  setup: (_, deal) => {
    const board = { cleared: 0, stock: STOCK, progress: 0, line: letter(SLOTS) };
    return { deal, 0: { ...board }, 1: { ...board } };
  },
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    play: {
      move: ({ G, playerID }, move) => {
        const board = after(G.deal, { ...G[playerID] }, move);
        if (!board) return INVALID_MOVE;
        G[playerID] = board;
      },
      client: false,
      ignoreStaleStateID: true,
      noLimit: true,
    },
  },
  endIf: ({ G }) => {
    const winner = ["0", "1"].find((id) => G[id].progress === SLOTS);
    return winner && { winner };
  },
  playerView: ({ G, playerID }) => ({
    0: playerID === "0" ? ownView(G.deal, G[0]) : rivalView(G[0]),
    1: playerID === "1" ? ownView(G.deal, G[1]) : rivalView(G[1]),
  }),
};

const socketOpts = { transports: ["websocket"], perMessageDeflate: false };
Server({
  games: [TriPeaks],
  origins: [Origins.LOCALHOST],
  transport: new SocketIO({ socketOpts }),
}).run({ port: { host: "127.0.0.1", port: +process.argv[2], backlog: 4096 } }, () =>
  console.log("ready"),
);
