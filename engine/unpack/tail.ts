/** The latest chunks of a stream. */
export class Tail {
  /** Of the whole stream. */
  length = 0;
  private readonly least: number;
  private readonly chunks: Buffer[] = [];
  private keptBytes = 0;

  constructor(least: number) {
    this.least = least;
  }

  /** `least` bytes before the new chunk stay too. */
  add(chunk: Buffer): void {
    while (this.keptBytes - (this.chunks[0]?.length ?? 0) >= this.least)
      this.keptBytes -= this.chunks.shift()?.length ?? 0;
    this.chunks.push(chunk);
    this.keptBytes += chunk.length;
    this.length += chunk.length;
  }

  joined(): { bytes: Buffer; start: number } {
    return { bytes: Buffer.concat(this.chunks), start: this.length - this.keptBytes };
  }
}
