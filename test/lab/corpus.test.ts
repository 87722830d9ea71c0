import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import record from '../../lab/cured.json';
import { strayBundles } from '../../lab/record.ts';
import { alarmsIn } from '../../lab/trial/diagnose.ts';
import { FORMS, readFaults } from '../../lab/trial/fault.ts';
import { routeOf } from '../../lab/trial/route.ts';
import { analyzePath } from '../support/analyze.ts';

const CORPUS = fileURLToPath(new URL('../../fixtures/lab/', import.meta.url));
const faults = readFaults();
const cured = faults.filter(({ name }) => name in record.faults);
const findingsOf = async (name) => (await analyzePath(`${CORPUS}${name}.tgz`)).findings;

test.each(FORMS)('the healthy cluster is quiet as %s', async (form) => {
  const { findings, bundle } = await analyzePath(`${CORPUS}healthy-${form}.tgz`);
  expect(bundle.objects).toBeGreaterThan(10);
  expect(alarmsIn(findings).map(({ title }) => title)).toEqual([]);
});

/** A bundle is kept once its fault has had the right headline in a run. Every cured fault has one. */
const kept = faults.filter(({ name }) => existsSync(`${CORPUS}${name}.tgz`));

test.each(kept)('$name is headed by $rule', async ({ name, rule }) => {
  expect(alarmsIn(await findingsOf(name))[0]).toMatchObject({ rule, state: 'active' });
});

describe.each(cured)('$name, which the lab cured', ({ name, rule, title, route }) => {
  test('still gets steps that paste, on the route that was run', async () => {
    const [headline] = alarmsIn(await findingsOf(name));
    expect(record.faults[name]).toMatchObject({ rule, title });
    expect(routeOf(headline.steps, route)).toMatchObject({ name: record.faults[name].route });
  });

  test('is over in the bundle that was collected after the cure', async () => {
    const findings = await findingsOf(`${name}.cured`);
    expect(findings.filter((it) => it.rule === rule && it.state !== 'resolved')).toEqual([]);
  });
});

test('the record and the corpus have only faults that exist, or else run "npm run lab -- --prune"', () => {
  expect(cured.map(({ name }) => name)).toEqual(Object.keys(record.faults));
  expect(strayBundles(faults)).toEqual([]);
});

test('no bundle holds a key, a token or a path of the machine that collected it', () => {
  const PRIVATE = /PRIVATE KEY|LS0tLS1CRUdJTiB(?:SU0E|FQyB|QUklW)|eyJhbGciOi|\b[a-f0-9]{6}\.[a-f0-9]{16}\b|bundlescope/;
  const leaks = readdirSync(CORPUS).flatMap((file) => {
    const [found] = PRIVATE.exec(gunzipSync(readFileSync(CORPUS + file)).toString()) ?? [];
    return found ? [`${file}: ${found}`] : [];
  });
  expect(leaks).toEqual([]);
});
