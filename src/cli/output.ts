import { fstatSync, writeSync } from "node:fs";
import { EXIT_BAD_INPUT } from "./errors";
import { reasonOf } from "./input";

const BATCH_LENGTH = 1 << 16;
const DESCRIPTORS = { stdout: 1, stderr: 2 };

type Channel = keyof typeof DESCRIPTORS;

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
      await write(channel, Buffer.from(text)).catch(stopOnWriteError);
    }
  }
}

/**
 * Setting up Node's own stream takes as long as solving does. It is left for a terminal, which on
 * Windows needs it to show Unicode, and for a pipe that is full.
 */
async function write(channel: Channel, bytes: Uint8Array): Promise<void> {
  const descriptor = DESCRIPTORS[channel];
  let written = 0;
  try {
    if (!fstatSync(descriptor).isCharacterDevice()) written = writeSync(descriptor, bytes);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
  }
  if (written === bytes.length) return;
  const stream = process[channel].once("error", stopOnWriteError);
  await new Promise<void>((resolve, reject) => {
    stream.write(bytes.subarray(written), (error) => (error ? reject(error) : resolve()));
  });
  stream.off("error", stopOnWriteError);
}

/** A reader that has seen enough, such as `head`, is no failure. A full disk is. */
export function stopOnWriteError(error: unknown): never {
  if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
  console.error("%s", `energize-grid: Cannot write the output: ${reasonOf(error)}.`);
  process.exit(EXIT_BAD_INPUT);
}
