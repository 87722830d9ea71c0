import type { Analyzer, AnalyzerContext, Draft, StepTemplate } from '../../../engine/model/index.ts';
import { eachCluster } from '../../each-cluster.ts';
import { CHECK_PACKAGES, CONTROL_PLANE, saveSettings, untilSynced } from './apply-steps.ts';
import { exampleConfigMap, exampleInstall } from './examples.ts';
import {
  danglingSecret,
  INNER_INSTALL,
  NEEDS,
  OUTER_INSTALL,
  OVERLAY_SECRET,
  partsInPlace,
  PATHS_ANNOTATION,
  readWorkaround,
  RULE_SECRET,
  SERVICES_NAMESPACE,
  SOURCE,
  type Workaround,
} from './workaround.ts';

function removalSteps({ outerAnnotation, overlaySecret, ruleSecret }: Workaround): StepTemplate[] {
  const look = { runOn: CONTROL_PLANE, risk: 'read-only' } as const;
  const change = { runOn: CONTROL_PLANE, risk: 'changes' } as const;
  const unlessAbsent = (present: boolean | undefined, step: StepTemplate): StepTemplate[] =>
    present === false ? [] : [step];
  const showAnnotations = (namespace: string, install: string): string =>
    `kubectl get packageinstall -n ${namespace} ${install} -o jsonpath='{.status.version}{"\\n"}{.metadata.annotations}{"\\n"}'`;
  return [
    {
      ...look,
      text: 'Confirm the version and the annotation.',
      command: showAnnotations(SERVICES_NAMESPACE, OUTER_INSTALL),
      expect: `3.2 or later; on an older version, stop. Only the annotation whose value is ${OVERLAY_SECRET} belongs to the workaround.`,
    },
    {
      ...look,
      text: 'Save the settings. The file can contain a proxy password.',
      command: saveSettings(),
    },
    ...unlessAbsent(outerAnnotation.present, {
      ...change,
      text: 'Remove the annotation from the TKG Service package.',
      command: `kubectl annotate packageinstall -n ${SERVICES_NAMESPACE} ${OUTER_INSTALL} {{annotation}}-`,
    }),
    {
      ...look,
      text: 'Wait for the inner package to lose its annotation, for up to 25 minutes. Deleting the Secrets before that breaks its reconciliation.',
      command: untilSynced(
        `out=$(${showAnnotations('{{serviceNamespace}}', INNER_INSTALL)}) && ! printf '%s\\n' "$out" | grep -q -F '"${RULE_SECRET}"'`,
      ),
    },
    ...unlessAbsent(overlaySecret.present, {
      ...change,
      text: 'Delete the overlay Secret.',
      command: `kubectl delete secret -n ${SERVICES_NAMESPACE} ${OVERLAY_SECRET} --ignore-not-found`,
    }),
    ...unlessAbsent(ruleSecret.present, {
      ...change,
      text: 'Delete the rule Secret.',
      command: `kubectl delete secret -n {{serviceNamespace}} ${RULE_SECRET} --ignore-not-found`,
    }),
    CHECK_PACKAGES,
    {
      ...look,
      text: 'Check that neither package names a Secret of the workaround.',
      command: `out=$(${showAnnotations(SERVICES_NAMESPACE, OUTER_INSTALL)} && ${showAnnotations('{{serviceNamespace}}', INNER_INSTALL)}) && ! printf '%s\\n' "$out" | grep -F -e '"${OVERLAY_SECRET}"' -e '"${RULE_SECRET}"'`,
    },
  ];
}

function analyze({ bundle }: AnalyzerContext): Draft[] {
  const workaround = readWorkaround(bundle);
  const parts = partsInPlace(workaround);
  if (workaround.release !== 'fixed' || parts.length === 0) return [];
  const dangling = danglingSecret(workaround);
  return [
    {
      key: [],
      title: 'The TkgServiceConfiguration workaround is left over on TKG Service {{version}}',
      subject: `PackageInstall ${SERVICES_NAMESPACE}/${OUTER_INSTALL}`,
      cause:
        'TKG Service {{version}} keeps the TkgServiceConfiguration automatically, but an upgrade keeps the workaround for 3.0 and 3.1, and that still replaces the rules that the package ships. Still in place: {{parts}}.' +
        '{{#dangling}} An annotation names the Secret {{dangling}}, which does not exist, so that package cannot reconcile.{{/dangling}}',
      values: {
        version: workaround.version,
        serviceNamespace: workaround.namespace,
        // Seen only in a table, the package does not show which suffix was used, and 99 may be another overlay's.
        annotation: workaround.outerAnnotation.annotation,
        parts: parts.map(({ name }) => name).join(', '),
        dangling,
      },
      severity: dangling ? 'error' : 'warning',
      confidence: 'confirmed',
      verdict: dangling
        ? { state: 'active', reason: 'A package names a Secret that does not exist.', backed: false }
        : {
            state: 'latent',
            reason: "It overrides the package's own rules in this and every later version.",
            backed: false,
          },
      about: [workaround.outer ?? [], workaround.inner ?? []].flat(),
      affected: [],
      evidence: [...parts.flatMap(({ marker }) => marker.cite()), ...workaround.citeVersion()],
      steps: removalSteps(workaround),
    },
  ];
}

export default {
  id: 'vks/service-config-workaround-leftover',
  platforms: ['vks', 'supervisor'],
  title: 'The TkgServiceConfiguration workaround is left over after an upgrade',
  description:
    'TKG Service 3.2 and later need no workaround, but upgrades keep it. Remove the annotation, wait for the inner package, then delete both Secrets.',
  severity: 'warning',
  analyze: eachCluster('PackageInstall', analyze),
  needs: NEEDS,
  source: SOURCE,
  examples: {
    matches: [
      {
        text: exampleInstall('3.4.1+v1.33', { 50: OVERLAY_SECRET, 99: 'site-overlay' }),
        state: 'latent',
        expect: { annotation: `${PATHS_ANNOTATION}.50-` },
      },
    ],
    ignores: [
      exampleInstall('3.1.0', { 99: OVERLAY_SECRET }),
      { files: { 'pkgi.json': exampleInstall('3.3.0'), 'cm.json': exampleConfigMap(['existing', 'new']) } },
    ],
  },
} satisfies Analyzer;
