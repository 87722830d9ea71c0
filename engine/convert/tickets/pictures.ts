/** Nothing smaller in both ways shows a line of a log. */
const LOGO = { width: 300, height: 150 };

export const isLogoSize = (width: number, height: number): boolean => width < LOGO.width && height < LOGO.height;

function sizeOf(bytes: Buffer): [number, number] | undefined {
  const start = bytes.toString('latin1', 0, 4);
  if (bytes.length < 24) return undefined;
  if (start === '\x89PNG') return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (start === 'GIF8') return [bytes.readUInt16LE(6), bytes.readUInt16LE(8)];
  // A JPEG has it in the header of its frame.
  for (let at = 2; bytes[at] === 0xff && at + 9 < bytes.length; at += 2 + bytes.readUInt16BE(at + 2))
    if ([0xc0, 0xc1, 0xc2].includes(bytes[at + 1] ?? 0))
      return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
  return undefined;
}

/** Whether a picture in a ticket's text is only a logo or an icon, as under a signature. */
export function isDecoration(name: string, bytes: Uint8Array): boolean {
  if (/screen|capture/i.test(name)) return false;
  const size = sizeOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  return /logo|icon|signature/i.test(name) || (size !== undefined && isLogoSize(...size));
}
