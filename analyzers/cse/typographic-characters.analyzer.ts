import type { AnalyzerContext, BundleFile, BundleView, Draft, StepTemplate } from '../../engine/model/index.ts';
import { typesetLines, type TypesetLine } from './shared/typeset.ts';
import { declarationsIn, isRunning } from './shared/declarations.ts';
import { entityExample, entityOf, manifestExample, manifestText, variablesExample } from './shared/examples.ts';
import { placesOf } from './shared/place.ts';
import { cseAnalyzer, draftOf, latent, stepsToCorrect } from './shared/rules.ts';
import { edit, run } from './shared/steps.ts';

const LARGEST_FILE = 256 * 1024;
/** In a large bundle, files that are neither Terraform's nor known to hold a cluster are sampled from the top. */
const MOST_OTHER_FILES = 100;
const TERRAFORM_FILE = /\.(?:tf|tfvars|template|tftpl)$/;
const CONFIG_FILE = /\.(?:tf|tfvars|template|tftpl|ya?ml|json)$/;
const NOT_CONFIG = /\.(?:log|md|html?|rst|example|tfstate)(?:\.\d+)?$/;
const ABOUT_CSE =
  /CAPVCDCluster|VCDCluster|VCDMachineTemplate|vcd_(?:rde|url|org_user)|k8s_cluster_name|tkr_version|tkgm_ova_name|_placement_policy|tanzuKubernetesRelease|TKGVERSION|\$\{NODE_\w+_TIMEOUT\}|custom_certificate_/;

// In Windows-1252 each quote or dash is one byte. A line with any other high byte is in UTF-8 or an unknown code page.
const FROM_WINDOWS = String.raw`unless (/[^\x00-\x7f\x84\x91-\x94\x96\x97]/) { s/[\x84\x93\x94]/“/g; s/[\x91\x92]/‘/g; s/[\x96\x97]/–/g }`;
// Bytes are replaced, so this works in any locale. The first rule is for a typeset pair of escaped quotes.
const TO_PLAIN = String.raw`s/(?:“|”){4}/"\\"\\""/g; s/“|”|„/"/g; s/‘|’/\x27/g; s/(?:–|—)+vmware/---vmware/g; s/^(?:–|—)+(\s*)$/---$1/; s/^(\s*)(?:–|—) /$1- /`;

const RETYPE = String.raw`Retype those characters: straight quotes, "- " before a list item, --- between documents and in a release label, and "\"\"" for an unused placement policy.`;

const kindsOf = (found: TypesetLine[]): string => [...new Set(found.flatMap(({ kinds }) => kinds))].join(' and ');

function candidates(bundle: BundleView): BundleFile[] {
  const small = bundle
    .files()
    .filter(({ binary, size, path }) => !binary && size <= LARGEST_FILE && !NOT_CONFIG.test(path));
  const holding = new Set(placesOf(bundle, 'VCDCluster').map(({ resource }) => resource.file));
  const isKnown = ({ path }: BundleFile): boolean => TERRAFORM_FILE.test(path) || holding.has(path);
  const depth = ({ path }: BundleFile): number => path.split('/').length;
  const others = small.filter((file) => !isKnown(file)).sort((a, b) => depth(a) - depth(b));
  return [...small.filter(isKnown), ...others.slice(0, MOST_OTHER_FILES)];
}

function stepsFor(path: string): StepTemplate[] {
  const plan = run(
    'Check that Terraform reads it. Errors quote the faulty line, so only their headings are shown.',
    `(out=$(terraform plan -input=false -no-color 2>&1); code=$?; printf '%s\\n' "$out" | grep -E '^(Error:|Plan:|No changes)'; exit $code)`,
    {
      expect: 'No line starts with Error.',
    },
  );
  if (!CONFIG_FILE.test(path)) return [edit(RETYPE), plan];
  return [
    run(
      'Back up the file, from its own folder. It may contain a password.',
      '(umask 077; set -C; cat {{name}} > {{name}}.typeset && cmp {{name}} {{name}}.typeset)',
    ),
    run(
      'Put plain characters back, on those lines only.',
      `perl -i -pe 'next unless grep { $_ == $. } ({{lineList}}); ${FROM_WINDOWS} ${TO_PLAIN}' {{name}}`,
      { risk: 'changes' },
    ),
    run(
      'List the numbers of the lines that still have such characters, or are not UTF-8.',
      // Without -i, perl would run a file name that starts with a pipe.
      String.raw`perl -ne 'print "$.\n" if /“|”|„|‘|’|–|—/ || !utf8::decode($_)' < {{name}}`,
      {
        expect: 'None of {{lines}}; retype any that is left, and save the file as UTF-8. Comments do no harm.',
      },
    ),
    plan,
  ];
}

/** The shortest end of a path that no other file shares, so that it is the same however the files were packed. */
function ownEnding(path: string, files: readonly BundleFile[]): string {
  const endings = path.split('/').map((_, index, parts) => parts.slice(-1 - index).join('/'));
  return endings.find((ending) => files.every((it) => it.path === path || !it.path.endsWith(`/${ending}`))) ?? path;
}

function draftFor({ path }: BundleFile, found: TypesetLine[], { bundle, hitGroups }: AnalyzerContext): Draft {
  const name = path.split('/').at(-1);
  const refusals = hitGroups('refused').filter(({ best }) => best.values.file === name);
  const numbers = found.map(({ line }) => line);
  return {
    key: [ownEnding(path, bundle.files())],
    title: '{{file}} has typographic characters where plain ones belong',
    subject: 'File {{file}}',
    cause:
      'In {{file}}, {{kinds}} are used instead of plain characters (line{{#several}}s{{/several}} {{lines}}), which happens when text is copied from a web page or a document. Terraform and JSON reject them; YAML may read them as part of the value, so that a wrong name or label reaches the cluster.',
    values: {
      file: path,
      name,
      kinds: kindsOf(found),
      lines: numbers.join(', '),
      several: numbers.length > 1 ? 'yes' : undefined,
      lineList: numbers.join(','),
    },
    confidence: 'confirmed',
    verdict:
      refusals.length > 0
        ? { state: 'active', reason: 'Terraform has refused the file.', backed: false }
        : latent('It fails when the file is next used.'),
    about: [],
    evidence: found.map(({ line, text }) => ({ file: path, line, text, time: null })),
    hitGroups: refusals,
    steps: stepsFor(path),
  };
}

function refusedFiles(known: Draft[], { hitGroups }: AnalyzerContext): Draft[] {
  return hitGroups('refused')
    .filter(({ best }) => !known.some(({ values }) => values.name === best.values.file))
    .map((hitGroup) => ({
      key: [hitGroup.best.values.file ?? ''],
      title: 'Terraform refused curly quotes in {{file|or:its configuration}}',
      subject: '{{file|or:Terraform configuration}}',
      cause:
        'Terraform found typographic quotes in {{file|or:its configuration}}, which happens when text is copied from a web page or a document. Dashes in the same text are often typographic too, and those it does not report.',
      values: { file: hitGroup.best.values.file },
      confidence: 'confirmed',
      verdict: { state: 'active', reason: 'Terraform has refused the file.', backed: false },
      about: [],
      hitGroups: [hitGroup],
      steps: [
        run(
          'List the numbers of the lines that have such characters.',
          `grep -n -E '“|”|„|‘|’|–|—' {{file}} | cut -d: -f1`,
        ),
        ...stepsFor(''),
      ],
    }));
}

/** The YAML inside an entity is one string in its file, so the scan of lines does not see into it. */
function typesetEntities(bundle: BundleView): Draft[] {
  return declarationsIn(bundle).flatMap((declaration) => {
    const yaml = declaration.entity?.at('spec.capiYaml');
    const found = typesetLines(yaml?.text?.split('\n') ?? [], true);
    if (found.length === 0 || (isRunning(declaration) && declaration.entity === declaration.cluster?.live)) return [];
    const flaw = {
      title: 'The YAML of cluster {{cluster}} has typographic characters where plain ones belong',
      cause:
        'In spec.capiYaml of {{cluster}}, {{kinds}} are used instead of plain characters (within that text, at line {{lines}}), which happens when a template is copied from a web page. Terraform does not look inside that string, and CSE would get broken YAML or wrong values.',
      values: { kinds: kindsOf(found), lines: found.map(({ line }) => line).join(', ') },
      verdict: latent('It fails when CSE reads the YAML.'),
      places: [yaml],
      steps: stepsToCorrect(RETYPE, declaration),
    };
    return [draftOf(declaration.name, declaration.cluster, flaw, bundle)];
  });
}

export default cseAnalyzer(
  {
    id: 'cse/typographic-characters',
    title: 'A configuration file has curly quotes or long dashes',
    description:
      'Listings copied from a web page contain typographic quotes and dashes, which Terraform, JSON and YAML do not read as syntax. Put the plain characters back.',
    severity: 'error',
    priority: 4,
    source: 'hashicorp/hcl, hclsyntax/token.go',
    signals: {
      refused: {
        match: [
          {
            all: ['"Curly quotes" are not valid here'],
            near: { before: 5, capture: [String.raw`on (?:\S*/)?(?<file>[^\s/]+) line \d+`] },
          },
        ],
        key: ['file'],
      },
    },
    examples: {
      matches: [
        { ...variablesExample('disk_size = “30Gi”'), expect: { lines: '3' } },
        manifestExample('  - {type', '  – {type'),
        entityExample(entityOf(undefined, {}, manifestText('"true"', '“true”'))),
        { text: '{\n  “kind”: “CAPVCDCluster”,\n  “name”: “ledger”\n}' },
        {
          text: 'Error: Invalid character\n\n  on terraform.tfvars line 3:\n\n"Curly quotes" are not valid here. These can sometimes be inadvertently\nintroduced when sharing code',
          expect: { file: 'terraform.tfvars' },
        },
      ],
      ignores: [
        variablesExample('# “pilot” – keep\nnote = "the “first” one — small"'),
        'We set tkr_version as the guide says — the “usual” way.',
      ],
    },
  },
  (context) => {
    const drafts = candidates(context.bundle).flatMap((file) => {
      const lines = context.bundle.lines(file.path, 1, file.lines);
      const found = typesetLines(lines, CONFIG_FILE.test(file.path));
      // What a cluster has stored was accepted as it is.
      const applies =
        found.length > 0 &&
        lines.some((line) => ABOUT_CSE.test(line)) &&
        !lines.some((line) => /^\s*"?resourceVersion"?:/.test(line));
      return applies ? [draftFor(file, found, context)] : [];
    });
    return [...drafts, ...refusedFiles(drafts, context), ...typesetEntities(context.bundle)];
  },
);
