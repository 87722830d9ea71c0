import { badChecksum, corrupt, Damage, Gap, truncated } from '../damage.ts';
import type { OnDisk } from '../from-disk.ts';
import { linkOf } from '../link-content.ts';
import type { Member } from '../member.ts';
import { cleanName } from '../names.ts';
import type { Run } from '../run.ts';
import { sizeOf } from '../volumes.ts';
import type { Fault, Job, Report } from './messages.ts';
import { salvage } from './salvage.ts';
import { batchesOf } from './thread.ts';

/** Why a file gave nothing. */
const REASONS: Record<Fault, string> = {
  encrypted: 'encrypted; unpack the archive with its password and add the result',
  method: 'compressed in a way that is not supported; unpack the archive with 7-Zip and add the result',
  memory: 'compressed with too large a dictionary; unpack the archive with 7-Zip and add the result',
  unreadable: 'lost, because the disk failed to read the archive',
  cut: 'lost with the part of the archive that is missing',
  data: 'lost to damage in the archive',
  checksum: 'lost to damage in the archive',
};

function damageOf(path: string, fault: Fault): Damage {
  if (fault === 'cut') return truncated(path);
  if (fault === 'data' || fault === 'checksum') return corrupt(path, 'its data is not valid');
  return new Damage('unreadable', path, `Files in ${path} were not read, because they are ${REASONS[fault]}.`);
}

/** Reads a 7z or RAR archive. */
export async function* sevenZipMembers(
  run: Run,
  path: string,
  format: Job['format'],
  { volumes, reader }: OnDisk,
): AsyncGenerator<Member> {
  const size = sizeOf(volumes);
  let packedBytes = 0;

  /** 7-Zip reads the files itself. Progress, the checksum and the notices of missing pieces come from the stream. */
  async function keepUp(position: number): Promise<void> {
    try {
      await reader.skip(position - reader.position);
    } catch (error) {
      run.report(error);
      if (error instanceof Gap && reader.passGap()) await keepUp(position);
    }
  }

  async function* received(): AsyncGenerator<Report | Buffer> {
    const job = { format, volumes, mostEntries: run.budget.limits.entries };
    for await (const { reports, bytesRead, isLast } of batchesOf(job, run.options.signal)) {
      packedBytes = Math.min(size, bytesRead);
      const isUnopened = isLast && reports.every((report) => 'isUnopened' in report);
      if (!isUnopened) await keepUp(packedBytes);
      for (const it of reports) yield it instanceof Uint8Array ? Buffer.from(it.buffer, it.byteOffset, it.length) : it;
    }
  }

  const reports = run.budget.meter(path, received(), () => packedBytes);
  let ahead: Report | Buffer | undefined;
  async function peek(): Promise<Report | Buffer | undefined> {
    return (ahead ??= (await reports.next()).value as typeof ahead);
  }
  async function takeFault(): Promise<Fault | undefined> {
    const next = await peek();
    if (!next || Buffer.isBuffer(next) || next.type !== 'fault') return undefined;
    ahead = undefined;
    return next.fault;
  }
  const damageOfFile = (name: string, fault: Fault): Damage =>
    fault === 'checksum' ? badChecksum(`${path}/${cleanName(name)}`) : damageOf(path, fault);
  async function* contentOf(name: string): AsyncGenerator<Buffer> {
    for (let next = await peek(); Buffer.isBuffer(next); next = await peek()) {
      ahead = undefined;
      yield next;
    }
    const fault = await takeFault();
    if (fault) throw damageOfFile(name, fault);
  }

  try {
    let name = '';
    for (let next = await peek(); next; next = await peek()) {
      ahead = undefined;
      // The rest of a file that its reader had no use for.
      if (Buffer.isBuffer(next)) continue;
      if (next.type === 'fault') {
        run.report(damageOfFile(name, next.fault));
      } else if (next.type === 'failure') {
        const damage = damageOf(path, next.fault);
        if (next.isUnopened && format === '7z' && damage.code !== 'unreadable')
          yield* salvage(run, path, reader, damage);
        else run.report(damage);
      } else {
        name = next.name;
        const fault = await takeFault();
        if (fault) {
          const damage = damageOf(path, fault);
          // A file that is skipped gets a notice later, which says all unless the archive is damaged.
          if (damage.code !== 'unreadable') run.report(damage);
          yield { type: 'skipped', name, reason: REASONS[fault] };
        } else if (next.type === 'link')
          yield { type: next.isHard ? 'hardlink' : 'symlink', name, target: next.target };
        else if (next.type === 'symlink') yield* linkOf(run, name, contentOf(name));
        else yield next.type === 'folder' ? { type: 'folder', name } : { type: 'file', name, bytes: contentOf(name) };
      }
    }
    await keepUp(Infinity);
  } finally {
    await reports.return(undefined);
  }
}
