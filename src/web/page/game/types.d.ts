// What the page keeps of a game.

/** A move. The engine tells the rest. */
interface Step {
  move: string;
  player?: Player;
  captures?: number;
}

interface Engine {
  level: string;
  side: Player;
  /** It has played this game, and now lets the user move for both sides. */
  resting: boolean;
}

/** What an address holds. record.js has the rules. */
interface Tree {
  /** The record without its moves. */
  start: string;
  /** The record's moves and the variations, each from the start. */
  lines: Step[][];
  /** Which of them is shown, and after how many moves. */
  line: number;
  ply: number;
  engine?: Engine;
  /** A match was begun to be played, so without analysis. An import was played elsewhere. */
  kind?: "match" | "import";
}

interface Game extends Tree {
  /** Its name in the library. */
  id: string;
  /** Its address in the library, when this tab last read or wrote it. */
  base?: string;
  /** Whether it has a change that the library lacks. */
  isChanged?: boolean;
  /** Whether this point was reached by Undo from the end of a game in play. */
  isUndoing?: boolean;
  size?: Pair | null;
  /** Of a record that is played to its end. */
  score?: Pair;
  task?: Task;
}

/** What an entry of the browser's history knows besides its address. */
interface Memo extends Pick<Game, "id" | "base" | "isChanged" | "isUndoing" | "task"> {
  draft: View | null;
  effort: { tries: number; hints: number };
}

/** A move in a review. The outcome, the final lead and the chance are its player's, after it. */
interface Judged {
  move: string;
  player: Player;
  outcome?: Outcome;
  lead?: number;
  chance?: number;
  /** It changed the result, cost boxes, or seems to have cost much of the chance. */
  mark?: "??" | "?" | "?!";
  better?: string;
  mistake?: Mistake;
  thrownAway?: ThrownAway;
}

interface Review {
  moves: Judged[];
  exactFrom: number | null;
  provenFrom: number | null;
  text: Words;
  digest?: Digest;
  /** How often it was looked into again. */
  looks?: number;
}

/** What a summary needs of a review. The page only touches the names. */
interface Digest {
  sides: { name: string }[];
}

/** A game in the library. */
interface Kept {
  game: Game;
  /** Also those of lines that once were its record. */
  reviews: Review[];
  /** In milliseconds since 1970. */
  begun: number;
  changed: number;
  /** How many moves it had when it was searched for puzzles. */
  searched?: number;
}

/** How far the work on the library has come. */
interface Batch {
  kind: "review" | "puzzles";
  done: number;
  count: number;
}

interface WhatIf {
  move: string;
  tried: Tried | null;
  searching: boolean;
  /** How many moves the user chose to see. */
  shown?: number;
}

/** The user's own puzzles, perhaps of one game; or the shipped ones, perhaps of one theme. */
interface PuzzleChoice {
  own?: boolean;
  game?: string;
  theme?: string;
}

/** The puzzle that a game starts from, and its place among those chosen. */
interface Task {
  puzzle: Puzzle;
  choice: PuzzleChoice;
  number: number;
  count: number;
}

type Solved = "alone" | "helped";

/** Words in the language of the moment. */
type Phrase = () => string;

interface Message {
  kind: "error" | "note";
  text: Phrase;
  action?: { label: Phrase; run: () => void };
}

/** Why a request has no answer yet. */
type Trouble = "slow" | "failed";
