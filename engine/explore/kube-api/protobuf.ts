import { ApiError } from './request.ts';

const MAGIC = 'k8s\0';
const [VARINT, BYTES] = [0, 2];

/** The fields of a message that are strings or messages, by number. */
export function fieldsOf(message: Buffer | undefined): Map<number, Buffer> {
  const fields = new Map<number, Buffer>();
  const data = message ?? Buffer.alloc(0);
  const invalid = (): ApiError => new ApiError(400, 'the body is not valid protobuf');
  let at = 0;
  const varint = (): number => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = data[at++];
      if (byte === undefined || scale > 2 ** 63) throw invalid();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  };
  while (at < data.length) {
    const tag = varint();
    const value = varint();
    if (tag % 8 === VARINT) continue;
    if (tag % 8 !== BYTES || at + value > data.length) throw invalid();
    fields.set(Math.floor(tag / 8), data.subarray(at, (at += value)));
  }
  return fields;
}

/** The fields of an object's `spec`, in the form that client-go posts. Undefined for any other form. */
export function specIn(body: Buffer): Map<number, Buffer> | undefined {
  if (body.toString('latin1', 0, MAGIC.length) !== MAGIC) return undefined;
  // The object is the second field of its envelope, and the spec the second of the object.
  return fieldsOf(fieldsOf(fieldsOf(body.subarray(MAGIC.length)).get(2)).get(2));
}
