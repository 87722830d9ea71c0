import { ByteReader } from './byte-reader.ts';
import type { Chunks } from './damage.ts';
import type { Member } from './member.ts';
import { decodeName } from './names.ts';
import type { Run } from './run.ts';

const LONGEST_LINK = 4096;

/** Zip and 7z keep a link as a file that holds its target. */
export async function* linkOf(run: Run, name: string, bytes: Chunks): AsyncGenerator<Member> {
  const reader = new ByteReader(bytes);
  let target: string;
  try {
    target = decodeName(await reader.peek(LONGEST_LINK));
  } catch (error) {
    return run.report(error);
  } finally {
    await reader.close();
  }
  yield { type: 'symlink', name, target };
}
