import { objectAt, valueAt, type Resource, type StepTemplate } from '../../../engine/model/index.ts';
import { SUPERVISOR } from '../clusters.ts';
import {
  CONFIG_MAP,
  INNER_INSTALL,
  OUTER_INSTALL,
  OVERLAY_SECRET,
  PATHS_ANNOTATION,
  RULE_SECRET,
  SERVICES_NAMESPACE,
  type Workaround,
} from './workaround.ts';

export const CONTROL_PLANE = 'supervisor-vm';

const SETTINGS = 'kubectl get tkgserviceconfigurations -o yaml';

/** kubectl prints an empty list, and succeeds, where there are no settings. */
export const saveSettings = (print = SETTINGS): string =>
  `(umask 077; f=tkg-service-configuration-"$(date +%s)".yaml; ${print} > "$f" && grep -q '^  kind: TkgServiceConfiguration' "$f" && echo "$f")`;

/** Two packages sync in turn, each every ten minutes. */
export const untilSynced = (check: string): string =>
  `(for try in $(seq 75); do ${check} && exit; sleep 20; done; echo 'Not yet. Do not go on.' >&2; exit 1)`;

export const CHECK_PACKAGES: StepTemplate = {
  text: 'Check that both packages reconcile.',
  command: `kubectl wait --for=condition=ReconcileSucceeded --timeout=15m -n ${SERVICES_NAMESPACE} packageinstall/${OUTER_INSTALL} && kubectl wait --for=condition=ReconcileSucceeded --timeout=15m -n {{serviceNamespace}} packageinstall/${INNER_INSTALL}`,
  runOn: CONTROL_PLANE,
  risk: 'read-only',
};

const HAS_RULE = `kubectl get configmap -n {{serviceNamespace}} ${CONFIG_MAP} -o jsonpath='{.data.config\\.yml}' | grep -A 2 -F 'path: [spec]' | grep -F 'sources: [existing, new]'`;

const RULE_OVERLAY = `#@ load("@ytt:overlay", "overlay")
#@overlay/match by=overlay.subset({"kind": "ConfigMap", "metadata": {"name": "${CONFIG_MAP}"}}), expects="0+"
---
data:
  #@overlay/match missing_ok=True
  config.yml: |
    apiVersion: kapp.k14s.io/v1alpha1
    kind: Config
    rebaseRules:
    - path: [spec]
      type: copy
      sources: [existing, new]
      resourceMatchers:
      - apiVersionKindMatcher:
          apiVersion: run.tanzu.vmware.com/v1alpha3
          kind: TkgServiceConfiguration`;

const installOverlay = (suffix: number): string => `#@ load("@ytt:overlay", "overlay")
#@overlay/match by=overlay.subset({"kind": "PackageInstall", "metadata": {"name": "${INNER_INSTALL}"}}), expects="0+"
---
metadata:
  #@overlay/match missing_ok=True
  annotations:
    #@overlay/match missing_ok=True
    ${PATHS_ANNOTATION}.${suffix}: ${RULE_SECRET}`;

function applySecret(namespace: string, name: string, key: string, content: string): string {
  const head = ['apiVersion: v1', 'kind: Secret', 'metadata:', `  name: ${name}`, 'stringData:', `  ${key}: |`];
  return [`kubectl apply -n ${namespace} -f - <<'EOF'`, ...head, content.replace(/^/gm, '    '), 'EOF'].join('\n');
}

/** The vendor's suffix, unless it names another Secret, which must not be overwritten. */
function suffixFor(install: Resource | undefined, secret: string, usual: number): number {
  const annotations = objectAt(install?.body, 'metadata.annotations');
  let suffix = usual;
  while ((annotations[`${PATHS_ANNOTATION}.${suffix}`] ?? secret) !== secret) suffix--;
  return suffix;
}

function unpauseSteps({ outer, inner }: Workaround): StepTemplate[] {
  return [outer, inner].flatMap((install): StepTemplate[] => {
    if (!install || valueAt(install.body, 'spec.paused') !== true) return [];
    const text =
      'The PackageInstall {{install}} is paused, so nothing below takes effect until it is resumed. Find out why it was paused first: resuming it before the rule is in place reverts the settings.';
    return [
      {
        text,
        runOn: SUPERVISOR,
        risk: 'changes',
        byHand: 'only whoever paused it knows when that is safe.',
        values: { install: install.name },
      },
    ];
  });
}

export function applySteps(workaround: Workaround): StepTemplate[] {
  const onControlPlane = { runOn: CONTROL_PLANE, risk: 'changes' } as const;
  const look = { runOn: CONTROL_PLANE, risk: 'read-only' } as const;
  const annotate: StepTemplate = {
    ...onControlPlane,
    text: 'Make the TKG Service package read the second Secret.',
    command: `kubectl annotate packageinstall -n ${SERVICES_NAMESPACE} ${OUTER_INSTALL} ${PATHS_ANNOTATION}.${suffixFor(workaround.outer, OVERLAY_SECRET, 99)}=${OVERLAY_SECRET}`,
    expect:
      'annotated. If the annotation already has another value, do not overwrite it: use a lower number that is free.',
  };
  return [
    {
      ...look,
      text: 'Confirm the version, and that {{serviceNamespace|or:the service namespace}} has the ConfigMap. The permanent fix is an upgrade to TKG Service 3.2 or later; the steps below are for until then.',
      command: `kubectl get packageinstall -n ${SERVICES_NAMESPACE} ${OUTER_INSTALL} && kubectl get configmap -A --field-selector metadata.name=${CONFIG_MAP}`,
      expect: 'A version of 3.0 or 3.1, and one ConfigMap. On any other version, stop.',
    },
    {
      ...look,
      text: 'Save the settings and the ConfigMap, whose rules the workaround replaces. The file can contain a proxy password.',
      command: saveSettings(
        `{ ${SETTINGS} && echo --- && kubectl get configmap -n {{serviceNamespace}} ${CONFIG_MAP} -o yaml; }`,
      ),
    },
    ...unpauseSteps(workaround),
    {
      ...onControlPlane,
      text: 'Create the Secret with the rule that makes kapp keep the whole spec as it finds it.',
      command: applySecret('{{serviceNamespace}}', RULE_SECRET, 'rebase-rule-fix.yaml', RULE_OVERLAY),
    },
    {
      ...onControlPlane,
      text: `Create the Secret that makes the inner package ${INNER_INSTALL} read the first one.`,
      command: applySecret(
        SERVICES_NAMESPACE,
        OVERLAY_SECRET,
        'overlay-fix.yaml',
        installOverlay(suffixFor(workaround.inner, RULE_SECRET, 98)),
      ),
    },
    ...(workaround.outerAnnotation.present ? [] : [annotate]),
    {
      ...look,
      text: 'Wait for the rule to reach the ConfigMap, for up to 25 minutes. Only this proves success: the packages report "Reconcile succeeded" even when an overlay matches nothing.',
      command: untilSynced(HAS_RULE),
    },
    CHECK_PACKAGES,
    {
      text: 'Enter again any proxy or trust settings that were lost; nothing restores them. Clusters that inherit a changed setting have their nodes replaced at their next update.',
      command: 'kubectl edit tkgserviceconfigurations {{configuration}}',
      runOn: SUPERVISOR,
      risk: 'disruptive',
    },
    {
      text: 'After more than ten minutes, check that the settings are still there.',
      command: `kubectl get tkgserviceconfigurations {{configuration}} -o jsonpath='CAs: {.spec.trust.additionalTrustedCAs[*].name}{"\\n"}noProxy: {.spec.proxy.noProxy}{"\\n"}CNI: {.spec.defaultCNI}{"\\n"}'`,
      runOn: SUPERVISOR,
      risk: 'read-only',
      expect: 'The values that you entered.',
    },
    {
      ...look,
      text: 'Check that the rule is still in place.',
      command: HAS_RULE,
    },
  ];
}
