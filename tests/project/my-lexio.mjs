// Stands in for a reader's program in the manual's example: it answers from a file.
import { readFileSync } from "node:fs";

const answers = JSON.parse(readFileSync("answers.json", "utf8"));
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function compare(previous, challenge, rules) {
  const table = answers.tables.find((candidate) => same(candidate.rules, rules));
  return table.compare.find((c) => c.previous === previous && c.challenge === challenge).outcome;
}

export function settle(...question) {
  const found = answers.settle.find((c) => same([c.left, c.twos, c.rules], question));
  if (found.error) throw new Error(found.error);
  return found.net;
}

export function startRound(...question) {
  const found = answers.rounds.find((c) => same([c.hands, c.rules, c.last_winner], question));
  const turns = [...found.turns];
  return {
    seatToMove: () => turns[0].seat,
    move(tiles) {
      if (tiles !== turns[0].move) throw new Error("refused");
      turns.shift();
    },
    net: () => found.net,
  };
}
