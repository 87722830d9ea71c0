/** Part of a text that may be very long. A mere slice would keep all of it in memory. */
export function clipped(text: string, length: number, start = 0): string {
  return text.length <= length && start === 0 ? text : structuredClone(text.slice(start, start + length));
}
