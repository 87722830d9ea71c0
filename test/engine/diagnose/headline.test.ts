import { expect, test } from 'vitest';
import { headlineOf } from '../../../engine/model/index.ts';

const findings = [
  { id: 'disk', causedBy: null },
  { id: 'evicted', causedBy: 'disk' },
  { id: 'unready', causedBy: 'evicted' },
  { id: 'certificate', causedBy: null },
];
const dismissed = (...ids) => ids.map((about) => ({ about, verdict: 'dismissed' as const }));

test('the first root cause heads a diagnosis, whatever is said of the others', () => {
  expect(headlineOf(findings, [])?.id).toBe('disk');
  expect(headlineOf(findings, dismissed('evicted', 'certificate'))?.id).toBe('disk');
  expect(headlineOf(findings, [{ about: 'disk', verdict: 'confirmed' }])?.id).toBe('disk');
});

test('a dismissed cause gives way to the next cause, never to its own symptom', () => {
  expect(headlineOf(findings, dismissed('disk'))?.id).toBe('certificate');
  expect(headlineOf(findings, dismissed('disk', 'certificate'))).toBeUndefined();
});
