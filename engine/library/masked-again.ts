import { type Analysis, mapStrings } from '../model/index.ts';
import { maskSecrets } from '../redact/secrets.ts';
import { MASK } from '../redact/spans.ts';
import { renderStep } from '../steps/render.ts';

/** The first release captured logins out of URLs without their scheme, and with any password. */
const LOGIN =
  /(?<![\w.:/@-])(?!(?:sso|oidc|wcp|system|mailto):)([\w.@%-]{1,64}:)(?!\/\/)[^\s"'/]{1,128}@(?!sha\d+:)(?=\w)/g;
/** The fields that hold text from the bundle. */
const QUOTING =
  /^(?:findings\.(?:title|subject|affected|cause|error\.(?:operation|target|innermost)|stateReason|about\.name|steps\.(?:runOn|route|expect|template\.values\..*))|unexplained\.pattern|.*\.text)$/;

/** A text that an earlier release masked by its own rules. */
export function maskedAgain(text: string): string {
  return maskSecrets(text.replace(LOGIN, `$1${MASK}@`));
}

/** A whole line of a file, which unlike a value was never judged by its surroundings. */
export function lineMaskedAgain(line: string): string {
  return maskedAgain(`${line}\n`).slice(0, -1);
}

/** An analysis that an earlier release stored, with its commands made again from the masked values. */
export function analysisMaskedAgain(analysis: Analysis): Analysis {
  const masked = mapStrings(analysis, (text, path) => (QUOTING.test(path) ? maskedAgain(text) : text));
  for (const finding of masked.findings)
    finding.steps = finding.steps.map((step) => ({ ...step, ...renderStep(step) }));
  return masked;
}

/** What is kept of an earlier finding. */
export function traceMaskedAgain<Trace>(trace: Trace): Trace {
  return mapStrings(trace, (text, path) => (/(?:title|subject|name|text)$/.test(path) ? maskedAgain(text) : text));
}
