import { membersOf, type Trace, traceOf, tracesOfPatterns } from '../../library/trace.ts';
import { type Analysis, type ObjectRef, sameObject, type StoredFinding } from '../../model/index.ts';

export type Known = Trace & Pick<StoredFinding, 'causedBy'>;

/** The findings and patterns of one analysis, by id and by what they are about. */
export class Lookup {
  readonly findings: Known[];
  readonly patterns: Known[];
  readonly #byId: Map<string, Known>;
  readonly #byName = new Map<string, { member: ObjectRef; finding: Known }[]>();

  constructor(analysis: Analysis) {
    this.findings = analysis.findings.map((it) => ({ ...traceOf(it), causedBy: it.causedBy }));
    this.patterns = tracesOfPatterns(analysis).map((it) => ({ ...it, causedBy: null }));
    this.#byId = new Map([...this.findings, ...this.patterns].map((it) => [it.id, it]));
    for (const finding of this.findings) {
      for (const member of membersOf(finding.objects)) {
        const named = this.#byName.get(member.name) ?? [];
        this.#byName.set(member.name, named);
        named.push({ member, finding });
      }
    }
  }

  get(id: string): Known | undefined {
    return this.#byId.get(id);
  }

  /** Each finding about a member, with the member as that finding knows it. */
  about(member: ObjectRef): { member: ObjectRef; finding: Known }[] {
    return (this.#byName.get(member.name) ?? []).filter((it) => sameObject(it.member, member));
  }

  /** With the findings that stand beside it. */
  trace(id: string): Trace | undefined {
    const known = this.get(id);
    if (!known) return undefined;
    const { causedBy, ...trace } = known;
    const near = new Set(membersOf(trace.objects).flatMap((member) => this.about(member).map((it) => it.finding)));
    const beside = [...near].flatMap(({ id: other, rule, title }) =>
      other === id || other === causedBy || rule === null ? [] : { rule, title },
    );
    return { ...trace, beside };
  }
}
