import type { Plugin } from 'vite';

const SUFFIX = '?wasm';
const FLAGS = ['--outFile', 'out.wasm', '-O3', '--debug', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

async function compile(file: string): Promise<Uint8Array> {
  const { main } = await import('assemblyscript/asc');
  let binary: Uint8Array | undefined;
  const { error, stderr } = await main([file, ...FLAGS], {
    writeFile: (_, contents) => void (binary = contents as Uint8Array),
  });
  if (error || !binary) throw new Error(`${file} does not compile:\n${stderr.toString()}`);
  return binary;
}

/** Compiles AssemblyScript to base64, so that the repository holds its source and no binary. */
export function compileWasm(): Plugin {
  // The compiler has global state.
  let last: Promise<unknown> = Promise.resolve();
  return {
    name: 'compile-wasm',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const compiling = last.then(() => compile(id.slice(0, -SUFFIX.length)));
      last = compiling.catch(() => undefined);
      const base64 = Buffer.from(await compiling).toString('base64');
      return { code: `export default '${base64}';`, map: { mappings: '' }, moduleType: 'js' };
    },
  };
}
