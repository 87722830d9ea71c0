// These load no engine, which takes seconds.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** A log line that the rule kubernetes/registry-not-trusted turns into one finding for each registry. */
export const pullFailure = (registry: string) =>
  `2026-04-12T08:15:02Z ERROR failed to pull image "${registry}/shop/web:1.4": x509: certificate signed by unknown authority\n`;

export function filesBelow(folder: string) {
  if (!existsSync(folder)) return [];
  const paths = readdirSync(folder, { recursive: true }) as string[];
  return paths
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}

export function filesHolding(folder: string, text: string) {
  return filesBelow(folder).filter((path) => readFileSync(join(folder, path)).includes(text));
}
