import { z } from 'zod';

/** The engine's `call`, for a method and an input that it has yet to validate. */
export type UncheckedCall = (method: string, input: unknown) => Promise<unknown>;

const pageInput = z
  .record(z.string(), z.unknown())
  .refine((input) => !('destination' in input), 'only the host may choose where a file is written');

/** Windows takes these for devices, whatever ending they have. */
const DEVICE = /^(?=(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]|con(?:in|out)\$) *(?:\.|$))/i;

/** A name to suggest for a saved file. It may come from a bundle, so it keeps no folder and no control character. */
export const fileName = z.string().transform(
  (name) =>
    name
      .replace(/[\p{C}/\\:*?"<>|]/gu, '_')
      .slice(-200)
      .replace(/^[.\s]+|[.\s]+$/g, '')
      .replace(DEVICE, '_') || 'bundlescope',
);

export const callRequest = z.object({ method: z.string(), input: pageInput });
export const saveRequest = callRequest.extend({ name: fileName });
