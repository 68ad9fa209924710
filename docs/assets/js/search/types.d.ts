/** A language's table in `macros/hooks/search_words`. */
export interface Grammar {
  suffixes: string[];
  particles: string[];
  fillers: string[];
}

export interface Section {
  /** Relative to the language's home page. */
  address: string;
  /** The page's title, unless this is the top of the page. */
  page: string;
  title: string;
  lines: string[];
  /** The words that should find this section first. */
  names: string[];
  weight: number;
}

export interface Index {
  grammar: Grammar;
  /** By address: lists of patterns, all of which a question about that section matches. */
  questions: Record<string, string[][]>;
  sections: Section[];
}

/** A word in Latin letters, or any other single letter or digit, with its place in the text. */
export interface Unit {
  key: string;
  start: number;
  end: number;
}

export interface Query {
  terms: string[];
  /** For each unit that has to be found, the terms that would find it. */
  needs: string[][];
  /** The whole query as a name, with and without its particles and fillers. */
  names: string[];
}

export interface Result {
  section: Section;
  /** The query is one of its names, or a known question about it. */
  isSure: boolean;
  /** The indexed terms that matched. */
  terms: Set<string>;
}

/** Gives the wanted results as list items, the best first. */
export type Search = (typed: string, isWanted?: (result: Result) => boolean) => HTMLElement[];
