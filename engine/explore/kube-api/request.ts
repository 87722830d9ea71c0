import type { IncomingMessage } from 'node:http';
import type { JsonObject } from '../../model/index.ts';

export interface ApiRequest {
  method: string;
  /** The parts of the path, decoded. */
  path: string[];
  query: URLSearchParams;
  /** What the client wants in place of the objects, such as `Table`. */
  as: string | undefined;
  /** Only kubectl is known to show warnings to its user. */
  isKubectl: boolean;
  /** The kubectl command that asks, such as `describe`. */
  command: string | undefined;
  /** Sent with the answer, as `Warning` headers. */
  warnings: Set<string>;
}

export type Answer =
  | { json: JsonObject; code?: number }
  /** `openFor` is how long to keep silent after the last part, in milliseconds. */
  | { type: string; parts: Iterable<string>; openFor?: number };

const REASONS = {
  400: 'BadRequest',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'NotFound',
  410: 'Expired',
  500: 'InternalError',
};

/** A failure that is answered with a Status. */
export class ApiError extends Error {
  readonly code: keyof typeof REASONS;

  constructor(code: keyof typeof REASONS, message: string) {
    super(message);
    this.code = code;
  }

  get status(): JsonObject {
    const { code, message } = this;
    return { kind: 'Status', apiVersion: 'v1', metadata: {}, status: 'Failure', message, reason: REASONS[code], code };
  }
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new ApiError(400, 'the path is not valid');
  }
}

export function parseRequest({ method = '', url = '', headers }: IncomingMessage): ApiRequest {
  const [, path = '', search] = /^([^?]*)(.*)$/s.exec(url) ?? [];
  const command = /^\S+ (\S+)/.exec(String(headers['kubectl-command'] ?? ''))?.[1];
  const wanted = headers.accept?.split(',').find((type) => /json|\*\/\*/.test(type)) ?? '';
  return {
    method,
    path: path.split('/').filter(Boolean).map(decoded),
    query: new URLSearchParams(search),
    as: /;\s*as=(\w+)/.exec(wanted)?.[1],
    isKubectl: command !== undefined || /^(?:kubectl|oc)\b/.test(headers['user-agent'] ?? ''),
    command,
    warnings: new Set(),
  };
}

export const flagIn = ({ query }: ApiRequest, name: string): boolean => /^(?:true|1)$/i.test(query.get(name) ?? '');

export function countIn({ query }: ApiRequest, name: string): number | undefined {
  const text = query.get(name);
  if (!text) return undefined;
  if (!/^\d{1,18}$/.test(text)) throw new ApiError(400, `${name} must be an integer, 0 or more`);
  return Number(text);
}
