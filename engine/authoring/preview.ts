import type { EngineContext } from '../cases/context.ts';
import type { Pack } from '../rules/packs/installed.ts';
import { packNamed, summarizePack } from './change.ts';
import { stepsOf, withNames } from './describe.ts';
import type { PackPreview } from './types.ts';

/** What a person sees before trusting a pack. */
export function previewOf(context: EngineContext, pack: Pack): PackPreview {
  return {
    pack: summarizePack(pack),
    problems: [],
    problemCount: 0,
    rules: pack.rules.map((rule) => ({
      id: rule.id,
      title: withNames(rule.title),
      severity: rule.severity,
      steps: [
        ...stepsOf(rule, context.builtIn().playbooks),
        ...(rule.needs ?? []).flatMap(({ missing, collect, collectOn = {} }) =>
          [collect, ...Object.values(collectOn).flatMap((it) => it ?? [])].map((command) => ({
            text: `Offered under Not checked, to collect: ${missing}`,
            command,
            runOn: 'the system that the bundle is from',
            risk: 'read-only' as const,
          })),
        ),
      ],
    })),
    replaces: packNamed(context.library, pack.name) ?? null,
  };
}
