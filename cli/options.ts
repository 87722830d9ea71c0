import { type Command, InvalidArgumentError, Option } from 'commander';

/** For `addHelpText('after', …)`. Each is a whole command line. */
export function examples(lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

export interface Listing {
  format: 'text' | 'json';
}

export function listingFormat(): Option {
  return new Option('--format <format>', 'how to print it').choices(['text', 'json']).default('text');
}

export function addSettingFlags(command: Command): Command {
  return command
    .option(
      '--platform <platform>',
      'the platform to show steps for: kubeadm, vks, tkgi, rke2 and others, or auto; CLUSTER=vks for one cluster (repeatable)',
      (text: string, earlier?: string[]) => [...(earlier ?? []), text],
    )
    .option('--zone <zone>', 'the zone of times that have no zone: Europe/Berlin, +05:30, or auto')
    .option('--year <year>', 'the year of the newest line that has no year, or auto');
}

export interface Place {
  file: string;
  line: number;
}

export function placeOf(text: string): Place {
  const [, file, line] = /^(.+):([1-9]\d{0,14})$/s.exec(text) ?? [];
  if (!file) throw new InvalidArgumentError('Write it as FILE:LINE.');
  return { file, line: Number(line) };
}

export const BUNDLE_HELP = 'an id, a unique prefix of one, or a name';
export const FINDING_HELP = 'a finding or pattern: its id from "bundlescope history", a prefix of that, or its rule';
