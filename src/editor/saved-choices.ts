import type * as vscode from "vscode";
import { headOf } from "../model/analysis-client";
import { withGrids, type Choices } from "../model/choices";
import { follow, delay } from "../worker/outdated";
import type { GridDocument, GridText } from "./grid-document";

/** A change to the shape of `Choices` needs a new key. */
const KEY = "choices";
/** A tab that is closed while the extension is not running leaves its entry behind. */
const MOST_KEPT = 50;
const TYPING_PAUSE_MS = 200;
const FINGERPRINTED_LENGTH = 20_000;

interface SavedEntry {
  readonly uri: string;
  readonly fingerprint: number;
  readonly choices: Choices;
}

/** Carries the choices of open documents over a window reload. */
export class SavedChoices {
  constructor(private readonly memory: vscode.Memento) {}

  /** Undefined if the file has changed meanwhile: no edit then says what became of its grids. */
  of(text: GridText): Choices | undefined {
    const entry = this.entries.find(({ uri }) => uri === text.uri.toString());
    return entry && entry.fingerprint === fingerprintOf(text) ? entry.choices : undefined;
  }

  /** Saves them as they change, until the returned function is called. */
  keep({ text, choices, state }: GridDocument): () => void {
    return follow(async (signal) => {
      const saved = withGrids(choices.value, (grid) => ({ ...grid, comparison: null }));
      if (state.value.status === "reading") return;
      if (saved.grids.length === 0) {
        this.forget(text.uri);
        return;
      }
      await delay(signal, TYPING_PAUSE_MS);
      const entry = { uri: text.uri.toString(), fingerprint: fingerprintOf(text), choices: saved };
      await this.memory.update(KEY, [entry, ...this.allBut(text.uri)].slice(0, MOST_KEPT));
    });
  }

  forget(uri: vscode.Uri): void {
    const others = this.allBut(uri);
    if (others.length < this.entries.length) void this.memory.update(KEY, others);
  }

  private get entries(): readonly SavedEntry[] {
    return this.memory.get(KEY, []);
  }

  private allBut(uri: vscode.Uri): SavedEntry[] {
    return this.entries.filter((entry) => entry.uri !== uri.toString());
  }
}

/** A hash of the number of lines and of the start, which is all of a real input. */
function fingerprintOf(text: GridText): number {
  const bytes = new TextEncoder().encode(headOf(text, FINGERPRINTED_LENGTH));
  return bytes.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, text.lineCount);
}
