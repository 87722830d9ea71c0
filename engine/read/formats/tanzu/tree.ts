import { listAt } from '../../../model/index.ts';
import type { ReadResource } from '../../reader.ts';
import { type KindName, kindNamed } from '../../structure/kinds.ts';
import { ResourceBuilder } from '../../structure/resource-builder.ts';
import type { Cells } from '../../structure/table/header.ts';

export const TREE_HEADINGS = 'NAME,READY,SEVERITY,REASON,SINCE,MESSAGE';

// Read by its words and not by its columns, which colour codes and pastes put out of line.
const ROW = new RegExp(
  String.raw`^(?<branch>[\s│├└─]*)(?:!! DELETED !! )?(?:[A-Z]\w+ - )?` +
    String.raw`(?:(?<kind>[A-Z]\w*)?/(?<name>[a-z\d][a-z\d.-]*)|\d+ (?<group>[A-Z]\w+)s\.\.\.|(?<word>[A-Z]\w+))` +
    String.raw`(?:\s+(?<READY>True|False|Unknown)(?:\s+(?<SEVERITY>Error|Warning|Info))?` +
    String.raw`(?:\s+(?<REASON>[A-Z]\w*(?: @ \S+)?))?\s+(?<SINCE>\d\w*|<invalid>)(?:\s+(?<MESSAGE>\S.*))?)?$`,
);

const CLUSTER: KindName = { kind: 'Cluster', group: 'cluster.x-k8s.io' };
/** The tree shows a few kinds of Cluster API itself, and otherwise those of the infrastructure provider. */
const kindOf = (kind: string): KindName => kindNamed(kind) ?? { kind, group: 'infrastructure.cluster.x-k8s.io' };

interface Member {
  builder: ResourceBuilder;
  kind: KindName;
  name: string;
  endLine: number;
}

/** The tree under `tanzu cluster get`, which `clusterctl describe cluster` prints too. */
export class Tree {
  private readonly members: Member[] = [];

  constructor(private readonly namespace: string | undefined) {}

  /** Whether the line is a row of this tree. */
  add(text: string, line: number): boolean {
    const row = ROW.exec(text.trimEnd())?.groups;
    if (!row) return false;
    const { branch = '', kind, name, group, word, ...state } = row;
    const cells: Cells = Object.fromEntries(Object.entries(state).filter(([, cell]) => cell));
    const last = this.members.at(-1);
    if (Boolean(last) !== branch.includes('─')) return false;
    // The root has no kind where the client left it empty.
    if (name) this.addMember(kind ? kindOf(kind) : CLUSTER, name, cells, line);
    else if (!last) return false;
    else if (word) this.addCondition(last, word, cells, line);
    else if (group) {
      const { MESSAGE = '', ...shared } = cells;
      for (const member of MESSAGE.replace(/^See /, '').match(/[a-z\d][a-z\d.-]*/g) ?? [])
        this.addMember(kindOf(group), member, shared, line);
    }
    return true;
  }

  resources(): ReadResource[] {
    return this.members.map(({ builder, kind, name, endLine }) => builder.finish(kind, name, this.namespace, endLine));
  }

  private addMember(kind: KindName, name: string, cells: Cells, line: number): void {
    const member = { builder: new ResourceBuilder(line), kind, name, endLine: line };
    const cluster = this.members[0]?.name ?? name;
    if (kind.kind.startsWith('Machine')) member.builder.set('spec.clusterName', cluster);
    member.builder.set('columns', { CLUSTER: cluster, ...cells });
    this.addCondition(member, 'Ready', cells, line);
    this.members.push(member);
  }

  /** A word with no status, such as `Workers`, is only a heading. */
  private addCondition(member: Member, type: string, { READY, SEVERITY, REASON, MESSAGE }: Cells, line: number): void {
    if (!READY) return;
    const { builder } = member;
    const fields = { type, status: READY, severity: SEVERITY, reason: REASON, message: MESSAGE };
    const index = listAt(builder.body, 'status.conditions').length;
    for (const [key, value] of Object.entries(fields)) builder.set(['status', 'conditions', index, key], value, line);
    member.endLine = line;
  }
}
