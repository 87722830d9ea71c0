import { type FieldPath, isObject, type Json, type JsonObject, type ResourceContent, textAt } from '../model/index.ts';
import { namesAnId } from './harmless.ts';
import { maskSecrets } from './secrets.ts';
import type { Source } from './sources.ts';
import { MASK, maskedSpans, maskSpans } from './spans.ts';
import { classifyKey, isHiddenAlready, isSecretValue, type KeyClass } from './vocabulary.ts';

/** Why a field is secret: its key says so, or it is in a Secret's data. */
export type SecretReason = KeyClass | 'data' | null;

export function secretReasonOf(
  key: string,
  holder: JsonObject,
  holderReason: SecretReason,
  isSecret: boolean,
): SecretReason {
  if (holderReason === 'data' || (isSecret && (key === 'data' || key === 'stringData'))) return 'data';
  if (key === 'secret') return 'token';
  if (key !== 'value' && key !== 'default') return classifyKey(key);
  if (holder.sensitive === true) return 'token';
  return (typeof holder.name === 'string' ? classifyKey(holder.name) : null) ?? holderReason;
}

export function isSecretField(value: string, reason: SecretReason): boolean {
  if (reason === null) return false;
  return reason === 'data' ? !isHiddenAlready(value) : isSecretValue(reason, value.slice(0, 300), 'field');
}

const MAX_ARGUMENTS = 400;

type Mask = (text: string) => string;

/** A single word has no context but its field's name, which tells an id from a key. */
function maskField(name: string, value: string, mask: Mask): string {
  if (value.length < 12 || !/^[\w+/=-]*$/.test(value)) return mask(value);
  const lead = namesAnId(name) ? 'id ' : 'a ';
  return mask(lead + value).slice(lead.length);
}

const isWords = (value: Json | undefined): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** Arguments mean something only together, as the command that they make. */
function maskArguments(program: string[], words: string[]): string[] {
  let command = `$ ${program.map((word) => (/\s/.test(word) ? 'script' : word)).join(' ') || 'program'}`;
  const places = words.map((word) => {
    const quote = word.includes("'") ? '"' : "'";
    // A script is masked as the text that it is.
    const written = word.includes('\n') ? '' : word;
    command += ` ${quote}${written}${quote}`;
    return { start: command.length - written.length - 1, end: command.length - 1 };
  });
  const secrets = maskSecrets.find(command);
  return places.map(({ start, end }, index) => {
    const own = secrets.filter((it) => it.start >= start && it.start < end);
    return maskSpans(
      words[index] ?? '',
      own.map((it) => ({ start: it.start - start, end: Math.min(it.end, end) - start })),
    );
  });
}

/** `only` is the way to the one field that is wanted. What is not on it is left out. */
function maskBody({ kind, body }: Pick<ResourceContent, 'kind' | 'body'>, mask: Mask, only: FieldPath): JsonObject {
  const isWanted = (key: string | number, depth: number): boolean => String(only[depth] ?? key) === String(key);
  const maskObject = (object: JsonObject, reason: SecretReason, isSecret: boolean, depth: number): JsonObject =>
    Object.fromEntries(
      Object.entries(object)
        .filter(([key]) => isWanted(key, depth))
        .map(([key, value]) => {
          const isCommand =
            /^(?:command|cmd|args|argv|\w+Args|arguments)$/.test(key) &&
            isWords(value) &&
            value.length <= MAX_ARGUMENTS;
          const program = key === 'args' && isWords(object.command) ? object.command : [];
          const own = isCommand ? maskArguments(program, value) : (value ?? null);
          const name = key === 'value' && typeof object.name === 'string' ? object.name : key;
          return [key, maskValue(own, name, secretReasonOf(key, object, reason, isSecret), depth + 1)];
        }),
    );
  const maskValue = (value: Json, name: string, reason: SecretReason, depth: number): Json => {
    if (Array.isArray(value))
      return value.map((item, index) => (isWanted(index, depth) ? maskValue(item, name, reason, depth + 1) : null));
    if (isObject(value)) return maskObject(value, reason, value.kind === 'Secret', depth);
    if (value !== null && isSecretField(String(value), reason)) return MASK;
    return typeof value === 'string' ? maskField(name, value, mask) : value;
  };
  return maskObject(body, null, kind === 'Secret', 0);
}

/** A resource's body, fit to show. Pass a bundle's masker to have its known secrets masked too. */
export function maskResource(resource: Pick<ResourceContent, 'kind' | 'body'>, mask: Mask = maskSecrets): JsonObject {
  return maskBody(resource, mask, []);
}

/** One field of the same, as text. */
export function maskedTextAt(
  resource: Pick<ResourceContent, 'kind' | 'body'>,
  path: FieldPath,
  mask: Mask,
): string | undefined {
  return textAt(maskBody(resource, mask, path), path);
}

/** Each text of a resource, with its secrets. */
export function sourcesIn(resource: Pick<ResourceContent, 'kind' | 'body'>, mask: Mask): Source[] {
  const sources: Source[] = [];
  const visit = (text: Json | undefined, masked: Json | undefined): void => {
    if (typeof text === 'string' && typeof masked === 'string')
      sources.push({ text, secrets: maskedSpans(text, masked) });
    else if (Array.isArray(text) && Array.isArray(masked)) text.forEach((item, index) => visit(item, masked[index]));
    else if (isObject(text) && isObject(masked)) for (const key in text) visit(text[key], masked[key]);
  };
  visit(resource.body, maskResource(resource, mask));
  return sources;
}
