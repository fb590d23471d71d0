import { EXIT_BAD_INPUT } from "./errors";
import { reasonOf } from "./input";

const BATCH_LENGTH = 1 << 16;

type Channel = "stdout" | "stderr";

/** Prints in batches and in order, and lets a slow reader hold back the work. */
export class Output {
  private batches: { readonly channel: Channel; text: string }[] = [];
  private length = 0;

  get isFull(): boolean {
    return this.length >= BATCH_LENGTH;
  }

  print(channel: Channel, text: string): void {
    const last = this.batches.at(-1);
    if (last?.channel === channel) last.text += text;
    else this.batches.push({ channel, text });
    this.length += text.length;
  }

  async flush(): Promise<void> {
    const { batches } = this;
    this.batches = [];
    this.length = 0;
    for (const { channel, text } of batches) {
      await write(channel, text).catch(stopOnWriteError);
    }
  }
}

function write(channel: Channel, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process[channel].write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** A reader that has seen enough, such as `head`, is no failure. A full disk is. */
export function stopOnWriteError(error: unknown): never {
  if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
  console.error("%s", `energize-grid: Cannot write the output: ${reasonOf(error)}.`);
  process.exit(EXIT_BAD_INPUT);
}
