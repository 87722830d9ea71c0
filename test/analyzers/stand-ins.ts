import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stepsOn } from '../../engine/rules/playbooks/routes.ts';
import { renderCommand } from '../../engine/steps/command.ts';
import { knowledge } from '../support/analyze.ts';

const PROGRAMS = 'bosh bundlescope clusterctl curl imgpkg kapp kubectl om sudo tanzu terraform tkgi vcd ytt'.split(' ');

export const prints = (text, status = 0) => `cat <<'END'\n${text}\nEND\nexit ${status}`;

/** Runs commands in a new folder, where each product's program is the given script, and nothing waits. */
export function shell(script, files = {}, programs = {}) {
  const root = mkdtempSync(join(tmpdir(), 'stand-ins-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [bin, cwd] = [join(root, 'bin'), join(root, 'work')];
  for (const folder of [bin, cwd]) mkdirSync(folder);
  const all = {
    ...Object.fromEntries(PROGRAMS.map((name) => [name, script])),
    seq: 'echo 1 2',
    sleep: '',
    ...programs,
  };
  for (const [name, body] of Object.entries(all))
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(cwd, name), Buffer.isBuffer(text) ? text : String(text));
  const env = { PATH: `${bin}:${process.env.PATH}` };
  return {
    cwd,
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    succeeds: (command) => spawnSync('sh', ['-c', command], { cwd, env }).status === 0,
  };
}

/** Whether a command passes on what a well system prints, on what a faulty one prints, and when it cannot ask. */
export const verdicts = (command, well, faulty) =>
  [prints(well), prints(faulty), 'exit 1'].map((script) => shell(script).succeeds(command));

/** The commands of steps, of a playbook, or of a rule (whose id has a slash). */
export function commandsOf(source, values = {}, platform = 'tkgi') {
  const rule = knowledge.rules.find(({ id }) => id === source);
  const sources = rule?.definition?.steps ?? (typeof source === 'string' ? [{ use: source }] : source);
  return stepsOn([platform as 'tkgi'], sources, { playbooks: knowledge.playbooks, values }).flatMap((step) =>
    step.command ? renderCommand(step.command, { ...values, ...step.values }).command : [],
  );
}
