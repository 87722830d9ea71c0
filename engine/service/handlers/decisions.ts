import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { DecisionsApi } from '../../api/decisions.ts';
import { excerptOf } from '../../cases/history/excerpt.ts';
import { resolveFile, resolveFinding } from '../../cases/history/references.ts';
import { annotationsOf } from '../../library/annotations.ts';
import { findBundle } from '../../library/bundles.ts';
import { detach, reattach, removeOwnFinding, saveOwnFinding, setHeadline } from '../../library/decisions/change.ts';
import { decisionsOf } from '../../library/decisions/store.ts';
import type { OwnFinding, OwnLine, OwnWords } from '../../library/decisions/types.ts';
import { checkedFinding, wordsSchema } from '../../library/decisions/words.ts';
import { UserError } from '../../model/index.ts';
import { bundleRef, type EngineContext, handler, type Handlers } from '../handler.ts';

const BLANK: OwnWords = {
  title: '',
  cause: '',
  impact: '',
  severity: 'error',
  confidence: 'confirmed',
  state: 'active',
  steps: [],
};

const finding = z.string().min(1);
const oneBundle = z.object({ bundle: bundleRef });
const typed = wordsSchema
  .partial()
  .extend({ bundle: bundleRef, lines: z.array(z.object({ file: z.string(), line: z.int().min(1) })).optional() });
type Typed = z.infer<typeof typed>;

const idOf = ({ library }: EngineContext, bundle: string): string => findBundle(library, bundle).id;

function ownFinding(context: EngineContext, bundle: string, text: string): OwnFinding {
  const id = resolveFinding(context.diagnosis(bundle), text);
  const own = decisionsOf(context.library, bundle).ownFindings.find((it) => it.id === id);
  if (!own) throw new UserError('A rule made that finding, so you can only dismiss it or write a note on it.');
  return own;
}

const pinsOf = ({ library }: EngineContext, bundle: string): OwnLine[] =>
  annotationsOf(library, bundle).pins.map(({ file, line, text }) => ({ file, line, text }));

/** A line that is cited or pinned already keeps its text, which may have been cut to the part that matters. */
function linesAt(
  context: EngineContext,
  bundle: string,
  places: NonNullable<Typed['lines']>,
  cited: OwnLine[],
): OwnLine[] {
  const known = [...cited.filter((it) => !it.removed), ...pinsOf(context, bundle), ...cited];
  const lines = places.map(({ file: named, line }) => {
    const knownAt = (file: string): OwnLine | undefined => known.find((it) => it.file === file && it.line === line);
    const file = knownAt(named)?.file ?? resolveFile(context.store(bundle).files(), named);
    const read = (): string => excerptOf(context.store(bundle), { file, line, around: 0 }).lines[0] ?? '';
    return knownAt(file) ?? { file, line, text: read() };
  });
  return [...new Map(lines.map((it) => [`${it.file}:${it.line}`, it])).values()];
}

function save(context: EngineContext, bundle: string, before: OwnFinding, change: Omit<Typed, 'bundle'>): OwnFinding {
  const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
  const lines = change.lines ? linesAt(context, bundle, change.lines, before.lines) : before.lines;
  const saved = checkedFinding({ ...before, ...given, lines });
  saveOwnFinding(context.library, bundle, saved);
  return saved;
}

export default {
  getDecisions: handler(oneBundle, ({ bundle }, context) => decisionsOf(context.library, idOf(context, bundle))),
  addOwnFinding: handler(
    typed.extend({ title: z.string(), cause: z.string(), headline: z.boolean().optional() }),
    ({ bundle: named, headline = true, ...words }, context) => {
      const bundle = idOf(context, named);
      const [id, createdAt] = [randomBytes(6).toString('hex'), new Date().toISOString()];
      return context.library.write(() => {
        const saved = save(context, bundle, { ...BLANK, id, lines: pinsOf(context, bundle), createdAt }, words);
        if (headline) setHeadline(context.library, bundle, id);
        return saved;
      });
    },
  ),
  changeOwnFinding: handler(typed.extend({ finding }), ({ bundle: named, finding: text, ...change }, context) => {
    const bundle = idOf(context, named);
    return save(context, bundle, ownFinding(context, bundle, text), change);
  }),
  removeOwnFinding: handler(oneBundle.extend({ finding }), (input, context) => {
    const bundle = idOf(context, input.bundle);
    const own = ownFinding(context, bundle, input.finding);
    removeOwnFinding(context.library, bundle, own);
    return own;
  }),
  setHeadline: handler(oneBundle.extend({ finding: finding.nullable() }), (input, context) => {
    const bundle = idOf(context, input.bundle);
    setHeadline(context.library, bundle, input.finding && resolveFinding(context.diagnosis(bundle), input.finding));
    return null;
  }),
  setDetached: handler(oneBundle.extend({ finding, detached: z.boolean() }), (input, context) => {
    const { library } = context;
    const bundle = idOf(context, input.bundle);
    // A decision outlives its finding, and can still be taken back.
    const isDecided = decisionsOf(library, bundle).decisions.some(({ about }) => about === input.finding);
    const id = isDecided ? input.finding : resolveFinding(context.diagnosis(bundle), input.finding);
    (input.detached ? detach : reattach)(library, bundle, id);
    return null;
  }),
} satisfies Handlers<DecisionsApi>;
