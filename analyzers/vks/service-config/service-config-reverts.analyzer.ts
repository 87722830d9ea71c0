import {
  valueAt,
  type Analyzer,
  type AnalyzerContext,
  type Confidence,
  type Draft,
  type Resource,
  type Verdict,
} from '../../../engine/model/index.ts';
import { eachCluster } from '../../each-cluster.ts';
import { applySteps } from './apply-steps.ts';
import { exampleConfigMap, exampleInstall, exampleSettings } from './examples.ts';
import {
  CONFIG_MAP,
  danglingSecret,
  INNER_INSTALL,
  NEEDS,
  OUTER_INSTALL,
  OVERLAY_SECRET,
  partsInPlace,
  readWorkaround,
  RULE_SECRET,
  SOURCE,
  type Workaround,
} from './workaround.ts';

const SETTINGS = ['proxy', 'trust', 'defaultNodeDrainTimeout'];

const settingsOf = (copy: Resource | undefined): string[] =>
  SETTINGS.filter((name) => valueAt(copy?.body, ['spec', name]) !== undefined);

function isExposed(workaround: Workaround): boolean {
  const { release, specRule, outerAnnotation, innerAnnotation } = workaround;
  if (release === undefined) return specRule.present === false;
  if (release !== 'affected') return false;
  if (danglingSecret(workaround)) return true;
  // Without the ConfigMap, annotations that are in place are the best sign that the workaround is.
  return specRule.present === undefined
    ? !outerAnnotation.present || innerAnnotation.present === false
    : !specRule.present;
}

function confidenceOf({ release, specRule, outerAnnotation }: Workaround): Confidence {
  if (release === undefined) return 'possible';
  if (specRule.present !== undefined) return 'confirmed';
  return outerAnnotation.present === undefined ? 'possible' : 'likely';
}

function verdictOf(lost: string[], dangling: string | undefined): Verdict {
  if (lost.length > 0)
    return { state: 'active', reason: 'An earlier copy has settings that the latest one lacks.', backed: false };
  if (dangling) return { state: 'active', reason: 'A package names a Secret that does not exist.', backed: false };
  return { state: 'latent', reason: 'Any change to the settings is undone at the next package sync.', backed: false };
}

function analyze({ bundle }: AnalyzerContext): Draft[] {
  const workaround = readWorkaround(bundle);
  if (!isExposed(workaround)) return [];
  const [settings] = bundle.resources('TkgServiceConfiguration');
  const atRisk = settingsOf(settings);
  // One snapshot proves exposure, not loss: a setting may never have been made.
  const earlier =
    settings && bundle.versions(settings).find((copy) => settingsOf(copy).some((name) => !atRisk.includes(name)));
  const lost = settingsOf(earlier).filter((name) => !atRisk.includes(name));
  const parts = partsInPlace(workaround);
  const dangling = danglingSecret(workaround);
  const citeAll = (copy: Resource | undefined, names: string[]): ReturnType<Workaround['citeVersion']> =>
    copy ? names.map((name) => bundle.cite(copy, ['spec', name])) : [];
  return [
    {
      key: [],
      title:
        parts.length > 0
          ? 'TkgServiceConfiguration still reverts: its workaround is only half applied'
          : 'TKG Service {{#version}}{{version}} {{/version}}reverts changes to the TkgServiceConfiguration',
      subject: 'TkgServiceConfiguration {{configuration}}',
      cause:
        `In TKG Service 3.0 and 3.1{{#version}} (here {{version}}){{/version}} the TkgServiceConfiguration belongs to a Carvel package, and kapp puts the packaged copy back at each sync, every ten minutes by default, with no error. Only a rebase rule for spec in the ConfigMap ${CONFIG_MAP} stops that.` +
        '{{^version}} The bundle does not show the version; 3.2 and later have the fix.{{/version}}' +
        '{{#parts}} The workaround is incomplete or has not reconciled yet: the bundle shows {{parts}}, but not all of it.{{/parts}}' +
        '{{#dangling}} An annotation names the Secret {{dangling}}, which does not exist, so that package cannot reconcile.{{/dangling}}' +
        '{{#lost}} These settings have been lost: {{lost}}.{{/lost}}{{#atRisk}} These settings are at risk: {{atRisk}}.{{/atRisk}}',
      values: {
        version: workaround.version,
        serviceNamespace: workaround.namespace,
        configuration: settings?.name ?? 'tkg-service-configuration',
        parts: parts.map(({ name }) => name).join(' and '),
        dangling,
        lost: lost.join(', '),
        atRisk: atRisk.join(', '),
      },
      severity: atRisk.length + lost.length + parts.length > 0 ? 'error' : 'warning',
      confidence: confidenceOf(workaround),
      verdict: verdictOf(lost, dangling),
      about: [
        settings ?? [],
        (dangling && (dangling === OVERLAY_SECRET ? workaround.outer : workaround.inner)) || [],
      ].flat(),
      affected: [],
      evidence: [
        ...workaround.citeVersion(),
        ...workaround.specRule.cite(),
        ...parts.flatMap(({ marker }) => marker.cite()),
        ...citeAll(earlier, lost),
        ...citeAll(settings, atRisk),
      ],
      steps: applySteps(workaround),
    },
  ];
}

export default {
  id: 'vks/service-config-reverts',
  platforms: ['vks', 'supervisor'],
  title: 'TKG Service 3.0 and 3.1 revert changes to the TkgServiceConfiguration',
  description:
    'kapp puts the packaged object back at each sync, so proxy and trust settings are lost. Upgrade to 3.2, or add a rebase rule through two overlays.',
  severity: 'error',
  priority: 10,
  analyze: eachCluster('PackageInstall', analyze),
  needs: NEEDS,
  source: SOURCE,
  examples: {
    matches: [
      {
        text: exampleInstall('3.0.0-embedded'),
        state: 'latent',
        expect: { annotation: `.99=${OVERLAY_SECRET}`, namespace: "'<service-namespace>'" },
      },
      {
        files: {
          'pkgi.json': exampleInstall('3.1.1', { 99: 'site-overlay' }),
          'cm.json': exampleConfigMap(['new', 'existing']),
        },
        expect: { annotation: `.98=${OVERLAY_SECRET}`, namespace: '-n svc-tkg-domain-c9' },
      },
      {
        files: { 'pkgi.json': exampleInstall('3.1.0', { 99: OVERLAY_SECRET }), 'cm.json': exampleConfigMap(['new']) },
        expect: { state: 'half applied' },
      },
      {
        files: {
          'pkgi.json': exampleInstall('3.1.0'),
          'a.json': exampleSettings('9', {}),
          'b.json': exampleSettings('8', { trust: {} }),
        },
        state: 'active',
        expect: { lost: 'have been lost: trust' },
      },
      {
        files: {
          'outer.json': exampleInstall('3.1.0'),
          'inner.json': exampleInstall('3.1.0', { 98: 'site-overlay' }).replace(OUTER_INSTALL, INNER_INSTALL),
        },
        expect: { annotation: `.97: ${RULE_SECRET}` },
      },
    ],
    ignores: [
      exampleInstall('3.10.0+v1.35'),
      { files: { 'pkgi.json': exampleInstall('3.0.0'), 'cm.json': exampleConfigMap(['existing', 'new']) } },
    ],
  },
} satisfies Analyzer;
