import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';
import { messageOf, UserError } from '../model/index.ts';

export type Database = BetterSqlite.Database;
export type Statement<Parameters extends unknown[], Row = unknown> = BetterSqlite.Statement<Parameters, Row>;

// Version 13 needs Node-API 10 and crashes Node 20 outright, which gets version 12 instead.
const DRIVER = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20';

function loadDriver(): typeof BetterSqlite {
  try {
    const Driver = createRequire(import.meta.url)(DRIVER) as typeof BetterSqlite;
    // The binary is loaded by the first connection, not by the import.
    new Driver(':memory:').close();
    return Driver;
  } catch (cause) {
    if (messageOf(cause).includes('GLIBC'))
      throw new UserError('SQLite could not be loaded: it needs glibc 2.34, as in RHEL 9 or Ubuntu 22.04.', { cause });
    throw new UserError(
      `SQLite (${DRIVER}) could not be loaded on Node ${process.versions.node}: use Node 22.14 or later, or install again with a C++ compiler present.`,
      { cause },
    );
  }
}

let driver: typeof BetterSqlite | undefined;

export function openDatabase(file: string, options?: BetterSqlite.Options): Database {
  driver ??= loadDriver();
  return new driver(file, options);
}
