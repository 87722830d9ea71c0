import type { Command } from 'commander';
import {
  type ComparedFinding,
  type ComparedObjects,
  type Comparison,
  type GoneFinding,
  labelOf,
  type ResourceChange,
  type StoredBundle,
} from '../../engine/api/index.ts';
import { type Cli, examples } from '../cli.ts';
import { BUNDLE_HELP, type Listing, listingFormat } from '../options.ts';
import { json, minute, sections } from '../output.ts';

const bundleLine = ({ id, name, collectedAt }: StoredBundle): string =>
  `${id}  ${name}${collectedAt ? `, collected ${minute(collectedAt)} UTC` : ''}`;
const more = (count: number, indent = ''): string[] => (count > 0 ? [`${indent}… and ${count} more`] : []);

const FATES: Record<keyof ComparedObjects, string> = {
  remaining: 'still failing',
  added: 'newly failing',
  changed: 'failing in another way',
  unchecked: 'not checked',
  recovered: 'recovered',
  removed: 'no longer present',
};
const CHANGES = { added: 'only after:', removed: 'only before:', changed: 'changed' };
const OBJECTS_NAMED = 10;

function findingLines({ severity, title, rule, objects, doubt }: ComparedFinding): string[] {
  const fates = Object.entries(FATES).flatMap(([fate, words]) => {
    const labels = objects[fate as keyof ComparedObjects];
    const rest = labels.length > OBJECTS_NAMED ? ` and ${labels.length - OBJECTS_NAMED} more` : '';
    return labels.length > 0 ? `  ${words}: ${labels.slice(0, OBJECTS_NAMED).join(', ')}${rest}` : [];
  });
  return [`${severity}: ${title} (${rule})`, ...fates, ...(doubt ? [`  ${doubt}`] : [])];
}

function resourceLines(resource: ResourceChange): string[] {
  return [
    `${CHANGES[resource.change]} ${labelOf(resource)}`,
    ...resource.fields.map(({ field, before, after }) => `  ${field}: ${before ?? '(unset)'} -> ${after ?? '(unset)'}`),
    ...more(resource.moreFields, '  '),
  ];
}

function textOf(comparison: Comparison): string {
  const { findings, versions, resources, patterns } = comparison;
  const isUnchecked = ({ basis }: GoneFinding): boolean => basis === 'unchecked';
  const differences = sections([
    ['New findings', findings.new.flatMap(findingLines)],
    ['Still there', findings.still.flatMap(findingLines)],
    ['Now failing in another way', findings.changed.flatMap(findingLines)],
    ['Gone', findings.gone.filter((it) => !isUnchecked(it)).flatMap(findingLines)],
    [
      'Not seen, but the later bundle lacks the input to check',
      findings.gone.filter(isUnchecked).flatMap(findingLines),
    ],
    [
      'Versions',
      versions.map(({ product, before, after }) => `${product}: ${before ?? '(not seen)'} -> ${after ?? '(not seen)'}`),
    ],
    [
      'New error patterns',
      [...patterns.map(({ count, pattern }) => `${count}x ${pattern}`), ...more(comparison.morePatterns)],
    ],
    ['Resources', [...resources.flatMap(resourceLines), ...more(comparison.moreResources)]],
  ]);
  const header = sections([
    ['Comparing', [`before ${bundleLine(comparison.before)}`, `after  ${bundleLine(comparison.after)}`]],
    ['Warnings', comparison.cautions],
  ]);
  return `${header}\n\n${differences || 'No findings in either, and no differences.'}`;
}

export default function addDiff(program: Command, cli: Cli): void {
  program
    .command('diff')
    .description('compare two bundles: findings, versions, resources and new errors')
    .argument('<before>', BUNDLE_HELP)
    .argument('<after>', BUNDLE_HELP)
    .addOption(listingFormat())
    .addHelpText('after', examples(['bundlescope diff 3fa9 81c0', 'bundlescope diff 3fa9 81c0 --format json']))
    .action(async (before: string, after: string, { format }: Listing) => {
      const comparison = await cli.call('compareBundles', { before, after });
      await cli.write(format === 'json' ? json(comparison) : textOf(comparison));
    });
}
