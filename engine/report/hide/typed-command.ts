import type { Step } from '../../model/index.ts';
import type { Span } from '../../redact/spans.ts';
import { ShellContext } from '../../steps/shell-context.ts';

/**
 * A command that the engineer typed has no template, so each hidden stretch becomes a placeholder where it stands.
 * Null where the quoting cannot be followed: there a placeholder could be run as a redirection.
 */
export function withPlaceholders(
  command: string,
  hidden: (Span & { name: string })[],
): Pick<Step, 'command' | 'placeholders'> | null {
  if (hidden.length === 0) return { command, placeholders: [] };
  const context = new ShellContext();
  let [written, at] = ['', 0];
  try {
    for (const { start, end, name } of hidden.toSorted((a, b) => a.start - b.start)) {
      if (start < at) return null;
      context.pass(command.slice(at, start));
      written += command.slice(at, start) + (context.current === 'bare' ? `'<${name}>'` : `<${name}>`);
      context.passValue();
      at = end;
    }
    context.pass(command.slice(at));
  } catch {
    return null;
  }
  const placeholders = [...new Set(hidden.map(({ name }) => name))];
  return context.closed ? { command: written + command.slice(at), placeholders } : null;
}
