import { ByteReader } from './byte-reader.ts';
import type { Content } from './member.ts';
import type { Run } from './run.ts';
import { SpoolFile } from './spool.ts';
import { type Volume, volumeAt } from './volumes.ts';

/** An archive that is read out of order, and the same bytes as a stream. */
export interface OnDisk {
  volumes: Volume[];
  reader: ByteReader;
}

/** For an archive whose list of files is at its end. One that does not lie in files is copied to one first. */
export async function* fromDisk<T>(
  run: Run,
  path: string,
  { reader, volumes, diskPath }: Omit<Content, 'bytes'> & { reader: ByteReader },
  read: (archive: OnDisk) => AsyncIterable<T>,
): AsyncGenerator<T> {
  const given = diskPath ? [volumeAt(diskPath)] : volumes;
  if (given) return yield* read({ volumes: given, reader });
  const spool = new SpoolFile(run);
  const copy = new ByteReader(spool.replay());
  try {
    await spool.fill(path, reader.restWithGaps());
    // After a gap, no offset is right.
    const copied = spool.stretches.map(({ start, end }, index) =>
      index === 0 ? { diskPath: spool.diskPath, size: end - start } : { size: 0 },
    );
    yield* read({ volumes: copied, reader: copy });
  } finally {
    await copy.close();
    await spool.remove();
  }
}
