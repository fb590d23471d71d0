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
      await new Promise((resolve) => process[channel].write(text, resolve));
    }
  }
}
