import type { Block, Passage } from '../../model/index.ts';
import { type Role, roleOf } from './roles.ts';

/** All that an article says about one problem. A troubleshooting page has many. */
export interface Topic {
  /** Null for the one that the article's title names. */
  heading: string | null;
  /** The number of its first block. */
  start: number;
  /** The role of each of its blocks; undefined before the first heading that gives one. */
  roles: (Role | undefined)[];
  cause: Passage[];
  /** All of its text, where no heading marks a resolution. */
  resolution: Passage[];
}

const STEP = /^(?:step|option|method|part|scenario|case) \w|^\d+[.)]/i;
const MAX_HEADING = 150;
const MAX_ASIDE = 100;

interface Open {
  topic: Topic;
  /** Of the topic's heading. */
  topicLevel: number;
  role?: Role;
  /** Of the heading that gave the role. Bold text has none. */
  level?: number;
  /** Of the first heading within the role. */
  innerLevel?: number;
  isEmpty: boolean;
}

/** Whether a heading that names no role belongs to the part that is open. */
function isSubheading({ role, level, topicLevel, innerLevel, isEmpty }: Open, heading: Block): boolean {
  const own = heading.level ?? Infinity;
  if (role === undefined || own <= topicLevel) return false;
  if (level !== undefined) return own > level;
  return isEmpty || STEP.test(heading.text) || own >= (innerLevel ?? Infinity);
}

/** Whether it stands between a problem's symptom and its answer, as Background may. */
function isAside({ level, topic }: Open, blocks: readonly Block[], index: number): boolean {
  if (level === undefined || blocks[index]?.level !== level || topic.roles.includes('resolution')) return false;
  const next = blocks.slice(index, index + MAX_ASIDE).find(({ type, text }) => type === 'heading' && roleOf(text));
  return next?.level === level && roleOf(next.text) !== 'symptom';
}

function outline(blocks: readonly Block[], title: string): Topic[] {
  const topics: Topic[] = [];
  const begin = (start: number, heading: string | null): Open => {
    const topic = { heading: heading === title ? null : heading, start, roles: [], cause: [], resolution: [] };
    topics.push(topic);
    return { topic, topicLevel: (heading !== null && blocks[start]?.level) || 0, isEmpty: true };
  };
  let open = begin(0, null);
  for (const [index, block] of blocks.entries()) {
    const role = block.type === 'heading' ? roleOf(block.text) : undefined;
    if (role === 'symptom' && open.topic.roles.includes('resolution')) {
      // Where headings have no levels, the next problem's title is the line before its symptom.
      const { type, text } = blocks[index - 1] as Block;
      const isTitle = type !== 'code' && text.length <= MAX_HEADING && !/[.:\n]$/.test(text) && !open.isEmpty;
      if (isTitle) open.topic.roles.pop();
      open = begin(index - Number(isTitle), isTitle ? text : null);
      if (isTitle) open.topic.roles.push(undefined);
    }
    if (role) open = { topic: open.topic, topicLevel: open.topicLevel, role, level: block.level, isEmpty: true };
    else if (block.type !== 'heading') open.isEmpty = false;
    else if (isSubheading(open, block)) open.innerLevel ??= block.level;
    else if (isAside(open, blocks, index)) open = { ...open, role: 'other', isEmpty: true };
    else if (index > 0) open = begin(index, block.text);
    open.topic.roles.push(open.role);
  }
  return topics;
}

export function topicsOf(blocks: readonly Block[], title: string): Topic[] {
  return outline(blocks, title).map((topic) => {
    const own = topic.roles.map((role, at) => ({ role, ...(blocks[topic.start + at] as Block) }));
    const passages = (kept: typeof own): Passage[] =>
      kept.slice(kept[0]?.type === 'heading' ? 1 : 0).map(({ type, text }) => ({ type, text }));
    const [cause = [], resolution = []] = ['cause', 'resolution'].map((role) =>
      passages(own.filter((it) => it.role === role)),
    );
    return { ...topic, cause, resolution: cause.length + resolution.length > 0 ? resolution : passages(own) };
  });
}
