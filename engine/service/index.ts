// What a host may import beside the API. Electron's main process loads this file, so it loads nothing heavy by itself.
export { type Engine, type EngineSettings, startEngine, startSideThread } from './start.ts';

// Plumbing that knows nothing of bundles, and must work in a host as it does in the engine. Keep this list short.
export { libraryFolder } from '../library/paths.ts';
export { checked } from '../system/checked.ts';
export { logUnexpected } from '../system/error-log.ts';
export { isToken, refusalOfSite } from '../system/loopback.ts';
export { replaceFile } from '../system/replace-file.ts';
export { temporaryFolderFault } from '../system/temporary.ts';
