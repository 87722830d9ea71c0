import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  clusterConfigExample,
  defaultConfigExample,
  errorExample,
  manifestExample,
} from '../../../analyzers/tkgi/zones/examples.ts';
import { analyzeFiles, analyzePath } from '../../support/analyze.ts';
import { writeFolder } from '../../support/archives.ts';
import { statusText, updateText } from '../../support/terraform.ts';
import { podObject, podYaml, POD_TABLE, pretty } from './structure/samples.ts';
import { meaningOf, FORMS, type Files } from './saved-forms.ts';

const SAMPLE = fileURLToPath(new URL('../../../fixtures/sample-bundle', import.meta.url));
const samplePaths = readdirSync(SAMPLE, { recursive: true, encoding: 'utf8' })
  .filter((path) => statSync(join(SAMPLE, path)).isFile())
  .sort();

const BUNDLES: Record<string, Files> = {
  'the sample bundle': Object.fromEntries(
    samplePaths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(SAMPLE, path), 'utf8')]),
  ),
  'BOSH output': {
    'cluster-config.yml': clusterConfigExample(['east', 'old']),
    'default.yml': defaultConfigExample(['east']),
    'manifest.yml': manifestExample({ worker: ['east'] }),
    'task.txt': `${errorExample('old')}\n`,
  },
  'Terraform output': {
    'plan.txt': updateText(statusText('-', 'provisioned')),
    'terraform.tfvars': 'cluster_name = “ledger”\ntkr_version = "v1.28.4---vmware.1-tkg.1"\n',
  },
};

describe.each(Object.entries(BUNDLES))('%s gives the same findings as a folder', (_, files) => {
  let clean: ReturnType<typeof meaningOf>;
  beforeAll(async () => {
    const folder = writeFolder(mkdtempSync(join(tmpdir(), 'saved-forms-')), files);
    clean = meaningOf(await analyzePath(folder).finally(() => rmSync(folder, { recursive: true })));
  });

  it.each(FORMS)('saved as $name', async ({ save, shift }) => {
    expect(clean.findings.length).toBeGreaterThan(0);
    expect(meaningOf(await analyzeFiles(save(files)), shift)).toEqual(clean);
  });
});

it('reads several commands in one paste, and JSON on one line, as it reads separate files', async () => {
  const apart = await analyzeFiles({ a: podYaml('a'), b: pretty(podObject('b')), c: POD_TABLE });
  const paste = [
    `$ kubectl get pod a -o yaml\n${podYaml('a')}`,
    `$ kubectl get pod b -o json | jq -c\n${JSON.stringify(podObject('b'))}\n`,
    `$ kubectl get pods -o wide\n${POD_TABLE}`,
  ].join('');
  const { bundle, findings } = await analyzeFiles({ paste });
  expect(bundle.objects).toBeGreaterThan(2);
  expect([bundle.objects, findings.map(({ id }) => id)]).toEqual([
    apart.bundle.objects,
    apart.findings.map(({ id }) => id),
  ]);
});
