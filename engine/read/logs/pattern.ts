import { LAST_READ, type LiteralList, type Text, textKernel } from '../../kernels/text.ts';

const ANY = '<*>';
const MAX_PATTERN = 240;
const CALENDAR = /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:<\*> )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b/g;
const REPEATS = /<\*>(?:[ ,:]{1,2}<\*>)+/g;
const MESSAGE_KEY = '"msg"=';

let messageKey: LiteralList | undefined;

/** The costly step, which kernels/assembly/pattern.ts takes. It builds no string, and gives a hash. */
export function startPattern(message: Text): number {
  const kernel = textKernel();
  messageKey ??= kernel.listOf([MESSAGE_KEY]);
  const hasKey = kernel.firstWhere(true, messageKey, message) >= 0;
  if (!hasKey && !kernel.startsWithSpace()) return kernel.writeRaw(message);
  return kernel.writeRaw((message === LAST_READ ? kernel.lastRead() : message).trimStart().replace(MESSAGE_KEY, ''));
}

/** The pattern that was last started. */
export function finishPattern(): string {
  return textKernel().rawText().replace(CALENDAR, ANY).replace(REPEATS, ANY).slice(0, MAX_PATTERN).trimEnd();
}

/** A message with its variable parts replaced, so that repeats are equal. */
export function patternOf(message: string): string {
  startPattern(message);
  return finishPattern();
}
