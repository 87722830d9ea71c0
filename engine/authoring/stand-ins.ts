import { type IdentifierKind, withoutOverlaps } from '../redact/identifiers.ts';
import { MASK, type Span } from '../redact/spans.ts';

/** A secret, or a name or address of a customer's. */
export interface Private extends Span {
  kind: Exclude<IdentifierKind, 'term'> | 'secret';
  original: string;
}

const STAND_IN = /some-(?:host|user)-\d|203\.0\.113\.2\d\d|2001:db8::f\d|00:00:5e:00:53:/;

export const isStandIn = ({ original }: Private): boolean => STAND_IN.test(original);

export function replaced(text: string, found: Private[], by: (it: Private, written: string) => string): string {
  const edits = withoutOverlaps(found).map((it) => ({ ...it, text: by(it, text.slice(it.start, it.end)) }));
  return edits.reduceRight((rest, edit) => rest.slice(0, edit.start) + edit.text + rest.slice(edit.end), text);
}

/**
 * Gives made-up names and addresses, of ranges that are kept for documentation. Each has the form of what it stands
 * for, so that captures still find it, and a digit, so that no pattern takes it for a fixed word.
 */
export function standIns(): (it: Private, written: string) => string {
  const numbers = new Map<string, number>();
  return ({ kind, original }, written) => {
    const number = numbers.get(original) ?? numbers.size + 1;
    numbers.set(original, number);
    switch (kind) {
      case 'secret':
        return MASK;
      case 'host':
        return `some-host-${number}${written.includes('.') ? '.invalid' : ''}`;
      case 'email':
        return `some-user-${number}@some-host-${number}.invalid`;
      case 'mac':
        return `00:00:5e:00:53:${String(number % 100).padStart(2, '0')}`;
      case 'ip':
        return original.includes(':') ? `2001:db8::f${number}` : `203.0.113.${200 + (number % 50)}`;
    }
  };
}
