// A lint rule, in JavaScript because the linter loads it as it is.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folders of the engine. Each may import only those before it. */
export const LAYERS = [
  'model',
  'system',
  'kernels',
  'workers',
  'redact',
  'steps',
  'unpack',
  'read',
  'layout',
  'convert',
  'store',
  'library',
  'snapshot',
  'match',
  'rules',
  'articles',
  'diagnose',
  'report',
  'pipeline',
  'explore',
  'cases',
  'authoring',
  'api',
  'service',
];

const HOSTS = ['cli', 'electron', 'hosting', 'renderer'];
const API = 'engine/api/index.ts';
/** Starts an engine, which then answers the API's calls. */
const START = 'engine/service/index.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const pathOf = (file) => relative(ROOT, file).split(sep).join('/');

/** Why one file may not import another, if it may not. Both paths are from the project's root. */
function objectionTo(from, to) {
  const [top, layer] = from.split('/');
  const [toTop, toLayer] = to.split('/');
  if (top === 'engine') {
    if (!LAYERS.includes(layer)) return `engine/${layer} has no place among the layers in build/lint-layers.js.`;
    if (toTop !== 'engine')
      return to === 'package.json' ? undefined : 'The engine knows no host and no analyzer: compose.ts passes them in.';
    if (LAYERS.indexOf(toLayer) > LAYERS.indexOf(layer))
      return `engine/${layer} may not import engine/${toLayer}, which is a later layer.`;
  }
  if (top === 'analyzers' && toTop !== top && !to.startsWith('engine/model/'))
    return 'Analyzers see a bundle only through engine/model.';
  if (top === 'renderer' && toTop !== top && to !== API && to !== 'hosting/page-folder.ts')
    return `The renderer uses the engine only through ${API}.`;
  if (HOSTS.includes(top) && (toTop === 'analyzers' || (toTop === 'engine' && to !== API && to !== START)))
    return `A host starts the engine with ${START}, and uses it only through ${API}.`;
  return undefined;
}

const order = {
  create(context) {
    function check({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const target = resolve(dirname(context.filename), source.value);
      const message = objectionTo(pathOf(context.filename), pathOf(target));
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { order } };
