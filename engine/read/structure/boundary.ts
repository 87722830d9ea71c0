import type { Origin } from '../../model/index.ts';
import { TITLE } from '../formats/minikube/title.ts';

/** A line that ends the output before it. */
type Boundary =
  | { type: 'command'; command: string | null; prompt?: string }
  | { type: 'fence' }
  | { type: 'section' }
  | { type: 'container'; origin: Origin };

const TOOL = String.raw`(?:sudo +)?(?:kubectl|k|oc|bosh|tkgi|pks|monit|terraform|tanzu|vcf|clusterctl|om|cat|helm|systemctl|crictl|docker)(?:\.exe)? `;

const PROMPTS = [
  String.raw`[$❯](?= |$)`,
  String.raw`[\w.-]+@[\w.-]+(?::[^\s$#]*(?: \([^)]*\))? ?| \[[^\]]*\] ?| [~/\w.-]+ ?)?[$#%>](?= |$)`,
  String.raw`\[[\w.\\-]+@[^\]]+\] ?[$#]`,
  // BOSH VMs and busybox
  String.raw`(?:[\w./-]+:)?[~/][^\s$#]* ?[$#](?= |$)`,
  String.raw`(?:ba|z)?sh-[\d.]+[$#]`,
  String.raw`PS [A-Za-z/\\][^>]*>`,
  String.raw`[A-Z]:\\[^>]*>`,
  // These also start comments and quotations, so they count only before a program that we know.
  String.raw`(?:[#%>+λ]|➜ +\S+(?: git:\S+)?(?: ✗)?|[^\s#][^$#❯]{0,80}[$#%❯])(?= +${TOOL})`,
  String.raw`(?=(?:kubectl|oc) (?:-\S+ (?:\S+ )?){0,4}(?:get|describe|logs|cluster-info) )`,
];
const PROMPT = new RegExp(String.raw`^(?:\([^)]{1,80}\) ?)?(?:${PROMPTS.join('|')})`);
const MAX_PROMPT = 300;

const BANNER = /^(?:-{4,} ?END +LOG|Script (?:started|done) on |=~=~=~=~)/;
const COLLECTOR_COMMAND = /^-{4,} ?START LOG:? *(.*)/;
const CONTAINER_START = /^==== START logs for container (\S+) of pod ([^\s/]+)\/(\S+) ====/;

export function boundaryOf(text: string): Boundary | null {
  if (text === '' || text[0] === ' ') return null;
  if ((text[0] === '=' || text[0] === '*') && TITLE.test(text)) return { type: 'section' };
  if (text[0] === '=' || text[0] === '-' || text[0] === 'S') {
    const [, container, namespace, pod] = CONTAINER_START.exec(text) ?? [];
    if (pod) return { type: 'container', origin: { namespace, pod, container } };
    const command = COLLECTOR_COMMAND.exec(text)?.[1];
    if (command !== undefined) return { type: 'command', command: command.replace(/(?<!-)-{4,}\s*$/, '').trim() };
    if (BANNER.test(text)) return { type: 'command', command: null };
  }
  if (/^(?:```|~~~)[\w-]*\s*$|^\{(?:code|noformat)(?::\w+)?\}\s*$/.test(text)) return { type: 'fence' };
  const prompt = PROMPT.exec(text.length > MAX_PROMPT ? text.slice(0, MAX_PROMPT) : text);
  return prompt ? { type: 'command', command: text.slice(prompt[0].length).trim() || null, prompt: prompt[0] } : null;
}
