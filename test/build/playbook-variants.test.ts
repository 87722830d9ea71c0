import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readKnowledge } from '../../build/knowledge/read.ts';
import { writeTree } from '../support/library.ts';

const SHARED = { about: 'Restarts it.', optional: ['node'], text: 'Restart it.', runOn: 'node', risk: 'changes' };
const OTHER = { on: ['other', 'k3s'], command: 'systemctl restart it' };
const MONIT = { command: 'monit restart it' };
const PLAYBOOK = 'shared/playbooks/restart.yaml';
const VARIANT = 'tkgi/playbooks/restart.tkgi.yaml';

function read(more: Record<string, object>) {
  const files = { 'shared/places.yaml': { node: 'the node' }, [PLAYBOOK]: { ...SHARED, variants: [OTHER] }, ...more };
  const texts = Object.entries(files).map(([file, data]) => [file, stringify(data)]);
  return readKnowledge(writeTree(Object.fromEntries(texts))).playbooks;
}

test.each([MONIT, { risk: 'disruptive', steps: [MONIT, { text: 'Look at {{node}}.', command: 'monit summary' }] }])(
  'a variant in its own file is the same as one in the playbook (%#)',
  (keys) => {
    const apart = read({ [VARIANT]: { ...keys, source: 'The manual' } });
    expect(apart).toEqual(read({ [PLAYBOOK]: { ...SHARED, variants: [OTHER, { on: ['tkgi'], ...keys }] } }));
    expect(apart.books.restart.variants.tkgi[0]).toMatchObject({ text: 'Restart it.', ...MONIT });
  },
);

test('a playbook that had no variants keeps its step for the others, and does not lend its command', () => {
  const own = { command: 'systemctl restart it', expect: 'It prints nothing.' };
  const { variants } = read({ [PLAYBOOK]: { ...SHARED, ...own }, [VARIANT]: { byHand: 'it is locked.' } }).books
    .restart;
  const shared = { text: 'Restart it.', runOn: 'node', risk: 'changes' };
  expect(variants).toEqual({ other: [{ ...shared, ...own }], tkgi: [{ ...shared, byHand: 'it is locked.' }] });
});

test.each([
  ['tkgi/playbooks/restrat.tkgi.yaml', MONIT, 'there is no playbook "restrat"'],
  ['tkgi/playbooks/restart.tgki.yaml', MONIT, 'there is no platform "tgki"; expected one of kubeadm,'],
  ['k3s/playbooks/restart.k3s.yaml', MONIT, `already has a variant on "k3s", in analyzers/${PLAYBOOK}`],
  ['vks/playbooks/restart.tkgi.yaml', MONIT, `already has a variant on "tkgi", in analyzers/${VARIANT}`],
  ['tkgi/playbooks/restart.yaml', MONIT, 'restart.PLATFORM.yaml for a variant'],
  ['talos/restart.talos.yaml', MONIT, 'Move it into a folder named playbooks'],
  ['talos/playbooks/restart.talos.yml', MONIT, 'only .yaml files are read'],
  [VARIANT, { command: 'monit restart {{job}}' }, `expected it in "takes" or "optional" of analyzers/${PLAYBOOK}`],
  [VARIANT, { ...MONIT, runOn: 'moon' }, 'there is no place "moon"'],
  [VARIANT, { ...MONIT, takes: ['job'] }, 'takes'],
  [VARIANT, { use: 'restart' }, 'uses itself'],
])('refuses %s, and names that file (%#)', (file, keys, said) => {
  const reading = () => read({ [VARIANT]: MONIT, [file]: keys });
  expect(reading).toThrow(new RegExp(`^analyzers/${file}:`));
  expect(reading).toThrow(said);
});
