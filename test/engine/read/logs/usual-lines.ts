import fc from 'fast-check';
import { SAMPLES } from './samples.ts';

const PREFIXES = [
  '',
  '2024-03-04T05:06:07.891234567Z stderr F ',
  '2024-02-29T23:06:07+01:30 stdout F ',
  'Mar  4 05:06:07 node-1.lab kubelet[812]: ',
  'Mar  4 10:36:09 node-1 kubelet[812]: ',
  'Mar  4 05:06:07.123456 node-1 containerd[7]: ',
  '2024-03-04T05:06:08Z stdout F ',
  '2024-03-04T06:06:07.891+01:00 node-1 kubelet[812]: ',
  '2024-03-04T05:06:07Z infos.lab containerd[7]: ',
  'Dec 31 05:06:07.5 localhost dockerd[1]: ',
];
export const BODIES = [
  'E0304 05:06:07.891234      12 sync.go:41] "Sync failed" err="get \\"a\\/b\\"" pod="shop/web"',
  'I1231 23:59:60.000001 1 a.go:1] up',
  '{"level":"warn","ts":"2024-03-04T05:06:07.891Z","caller":"a.go:8","msg":"slow \\"disk\\"","took":1.5,"ok":false}',
  '{"time":"2024-03-04T05:06:07-08:00","message":"lost","level":"ERROR"}',
  'time="2024-03-04T05:06:07Z" level=error msg="cannot go" error="no \\\\\\"way\\\\\\""',
  'time="2024-03-04T05:06:07.1+01:00" level=info msg="all alone"',
  'E, [2024-03-04T05:06:07.891234 #41] [task:7] ERROR -- DirectorJobRunner: it broke: badly',
  'W, [2024-03-04T05:06:07.891234 #41]  WARN -- : slow',
];
export const USUAL = PREFIXES.flatMap((prefix) => BODIES.map((body) => prefix + body));
const JUNK = [
  ...'\\"{}[]:,.-+#/ \t\r\0é09EWFZtm'.split(''),
  '',
  '\\n',
  '\\u0041',
  '#012',
  '] ',
  ' UTC',
  '"log":"a",',
  '"MESSAGE":"a",',
  '"msg":"b",',
  '"ts":1,',
  '"v":{},',
  '=<',
];

export const edited = fc
  .tuple(fc.constantFrom(...USUAL), fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom(...JUNK)), { maxLength: 2 }))
  .map(([line, edits]) =>
    edits.reduce(
      (text, [at, cut, put]) =>
        text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
      line,
    ),
  );
export const other = fc.oneof(
  fc.constantFrom(...SAMPLES.map(([, line]) => line)),
  fc
    .tuple(
      fc.constantFrom(...PREFIXES),
      fc.constantFrom('', '\tmore', ' >', '}', 'a.B(0x1)', '{"log":" at\\n","time":"x"}'),
    )
    .map((it) => it.join('')),
);
