import { at, type Layout } from '../layout.ts';

const supervisor: Layout = {
  name: 'vSphere Supervisor bundle',
  rank: -1,
  marks: [at('(?:wcp-support-bundle-|wcp-agent-|master-vm-){any}/')],
  origins: [at('wcp-agent-(?<maybeNode>[0-9a-f]{32})-')],
  products: ['supervisor'],
};

const vksCluster: Layout = {
  name: 'VKS cluster bundle',
  rank: -1,
  marks: [at('{any}(?:tkc|vks)-support-bundle{any}/')],
  products: ['vks'],
};

export default [supervisor, vksCluster];
