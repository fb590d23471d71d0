// Runs one shell command, and reads what it prints as it comes.
import type { Readable } from "node:stream";
import { PrintedNumbers } from "../printed-numbers";
import type { Run, RunState } from "../program";
import { startProcessTree, type Command } from "./process-tree";

const POLL_MS = 50;
/** An exception stands at the start of a traceback or at its end. */
const KEPT_AT_EACH_END = 1 << 14;

/**
 * `shouldStop` is asked many times a second, and numbers are read from what `rewrite` makes of the
 * output. Nothing that the command starts outlives the run.
 */
export async function runInShell(
  command: Command,
  shouldStop: (state: RunState) => boolean,
  rewrite: (text: string) => string,
): Promise<Run> {
  const started = performance.now();
  const tree = await startProcessTree(command);
  const [stdout, stderr] = [new Output(tree.stdout, rewrite), new Output(tree.stderr, rewrite)];
  const state = (): RunState => ({
    ms: performance.now() - started,
    bytes: stdout.bytes + stderr.bytes,
    numbers: { stdout: stdout.numbers, stderr: stderr.numbers },
  });

  let ending: Run["ending"] | undefined;
  const poll = setInterval(() => {
    if (ending || !shouldStop(state())) return;
    ending = "stopped";
    tree.stop();
  }, POLL_MS);
  const { code, signal, ms } = await tree.ended.finally(() => clearInterval(poll));

  return {
    ...state(),
    ms,
    ending: code === 0 ? "finished" : (ending ?? "crashed"),
    exit: signal ? `Ended by ${signal}.` : `Exit code ${code ?? 0}.`,
    stdout: stdout.finish(),
    stderr: stderr.finish(),
  };
}

class Output {
  bytes = 0;
  readonly numbers = new PrintedNumbers();
  private text = "";

  constructor(stream: Readable, rewrite: (text: string) => string) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      this.bytes += Buffer.byteLength(chunk);
      this.numbers.add(rewrite(chunk));
      const text = this.text + chunk;
      const ends = [text.slice(0, KEPT_AT_EACH_END), text.slice(-KEPT_AT_EACH_END)];
      this.text = text.length > 2 * KEPT_AT_EACH_END ? ends.join("\n…\n") : text;
    });
  }

  /** Reads a last line that has no end, and gives the text that was kept. */
  finish(): string {
    this.numbers.add("\n");
    return this.text;
  }
}
