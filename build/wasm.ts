export const WASM_SUFFIX = '?wasm';
const FLAGS = [
  '--outFile',
  'out.wasm',
  '-O3',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--use',
  'abort=',
];
/** Keeps the names of functions, for profiles. */
const NAMES = '--debug';

async function compile(file: string): Promise<string> {
  const { main } = await import('assemblyscript/asc');
  let binary: Uint8Array | undefined;
  let complaints = '';
  const { error } = await main([file, ...FLAGS, NAMES], {
    stderr: { write: (text) => void (complaints += String(text)) },
    writeFile: (_, contents) => void (binary = contents as Uint8Array),
  });
  if (error || !binary) throw new Error(`${file} does not compile:\n${complaints}`);
  return `export default '${Buffer.from(binary).toString('base64')}';`;
}

// The compiler has global state.
let last: Promise<unknown> = Promise.resolve();

/** A module that exports what an AssemblyScript file compiles to, so that the repository holds no binary. */
export function wasmModuleOf(file: string): Promise<string> {
  const compiling = last.then(() => compile(file));
  last = compiling.catch(() => undefined);
  return compiling;
}
