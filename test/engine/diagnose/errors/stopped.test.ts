import { expect, test } from 'vitest';
import { analyzeFiles } from '../../../support/analyze.ts';

const UNKNOWN = 'general/unknown-error';
const [OWN, OTHER] = ['7c1e42aa-90b3-4d6f-8a15-3be2f60c9d47', '0d2e42aa-90b3-4d6f-8a15-3be2f60c9d11'];
const ERROR = 'cannot open the ledger: page 7 is sealed by east';
const repeated = (count: number, line: string) => `${line}\n`.repeat(count);
const task = (instance = `api/${OWN}`) =>
  `Task 731 | 09:16:00 | Error: '${instance} (0)' is not running after update. Review logs for failed jobs: billing, nginx\n`;
const logOf = (job: string, id = OWN) => `api.${id}.2026-02-03-09-20-00/${job}/${job}.stderr.log`;
const OTHERS = { [logOf('syslog')]: repeated(400, 'forwarding'), [logOf('metrics')]: 'up\n', 'notes.txt': 'none\n' };

/** The title of what a rule's finding is linked to. */
async function causeOf(rule: string, files: Record<string, string>) {
  const { findings } = await analyzeFiles({ ...OTHERS, ...files });
  const symptom = findings.find((it) => it.rule === rule);
  expect(symptom?.state).toBe('active');
  return { cause: findings.find(({ id }) => id === symptom?.causedBy), findings };
}

test.each([
  ['a line with no time', { [logOf('billing')]: `${ERROR}\n` }],
  ['a line that no word marks as an error', { [logOf('billing')]: 'pq: sorry, too many clients already\n' }],
  ['a file that was copied alone', { 'billing.stderr.log': `${ERROR}\n` }],
  ['a job of an instance that is named by its index', { [logOf('billing')]: `${ERROR}\n`, 'task.txt': task('api/0') }],
  [
    'a line that another instance has logged more often',
    { [logOf('billing')]: `${ERROR}\n`, [logOf('billing', OTHER)]: repeated(9, ERROR) },
  ],
  [
    'a long trace',
    {
      [logOf('billing')]:
        `Exception in thread "main" org.example.SealException: page 7 is sealed\n${repeated(60, '\tat org.example.Main.run(Main.java:12)')}`,
    },
  ],
])('the last error of a BOSH job is why it does not run: %s', async (_, files) => {
  const { cause, findings } = await causeOf('bosh/job-not-running', { 'task.txt': task(), ...files });
  expect(cause).toMatchObject({ rule: UNKNOWN, severity: 'error', title: expect.stringMatching(/^billing: /) });
  expect(cause?.evidence[0]?.file).toBe(Object.keys(files)[0]);
  expect(findings[0]).toBe(cause);
});

test('so is one that a rule knows', async () => {
  const files = { 'task.txt': task(), [logOf('billing')]: 'write /var/vcap/store/ledger/7: no space left on device\n' };
  expect((await causeOf('bosh/job-not-running', files)).cause?.rule).toMatch(/disk-full/);
});

test.each([
  ['another job', { [logOf('mailer')]: `FATAL ${ERROR}\n` }],
  ['that job on another instance', { [logOf('billing', OTHER)]: `FATAL ${ERROR}\n` }],
  ['that job, which then went on', { [logOf('billing')]: `${ERROR}\n${repeated(30, 'serving')}` }],
])('an error of %s is not', async (_, files) => {
  expect((await causeOf('bosh/job-not-running', { 'task.txt': task(), ...files })).cause).toBeUndefined();
});

test('it is also why monit lists a process as failed', async () => {
  const summary = "The Monit daemon 5.2.5 uptime: 3d 2h 1m\n\nProcess 'billing'                   Execution failed\n";
  const { cause } = await causeOf('bosh/process-failing', { 'monit.txt': summary, [logOf('billing')]: `${ERROR}\n` });
  expect(cause?.rule).toBe(UNKNOWN);
});

const journal = (unit: string, text: string) => `Apr  2 08:50:00 rack-2 ${unit}[71]: ${text}\n`;
const failed = (unit: string) => ({
  'rack-2/units.txt': `× ${unit}.service - A service\n   Loaded: loaded (/lib/systemd/system/${unit}.service; enabled; preset: enabled)\n   Active: failed (Result: exit-code) since Thu 2026-04-02 08:50:00 UTC; 10min ago\n`,
});
const exit = (unit: string) => journal('systemd', `${unit}.service: Failed with result 'exit-code'.`);
const others = journal('sshd', 'Session opened').repeat(40);

test.each([
  ['kubernetes/host-service-stopped', 'kube-proxy', failed('kube-proxy'), ''],
  ['kubernetes/kubelet-not-starting', 'kubelet', {}, exit('kubelet')],
  ['kubernetes/runtime-down', 'containerd', {}, exit('containerd')],
])("a failed unit's last error in a journal explains %s", async (rule, unit, files, after) => {
  const withError = (writer: string) => ({ ...files, 'rack-2/journal.log': journal(writer, ERROR) + after + others });
  expect((await causeOf(rule, withError(unit))).cause).toMatchObject({ rule: UNKNOWN, title: `${unit}: ${ERROR}` });
  expect((await causeOf(rule, withError('cron'))).cause).toBeUndefined();
});
