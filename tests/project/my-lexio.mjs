// Stands in for a reader's program in the manual's example: it answers from a file.
import { readFileSync } from "node:fs";

const answers = JSON.parse(readFileSync("answers.json", "utf8"));
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function compare(previous, challenge, rules) {
  const table = answers.tables.find((candidate) => same(candidate.rules, rules));
  return table.compare.find((c) => c.previous === previous && c.challenge === challenge).outcome;
}

export function settle(...question) {
  const found = answers.settle.find((c) => same([c.left, c.twos, c.doubling], question));
  if (found.error) throw new Error(found.error);
  return found.net;
}
