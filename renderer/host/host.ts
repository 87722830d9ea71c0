import type { Call, InputOf, Method, OutputOf } from '../../engine/api/index.ts';

/** What the native menu asks of the window. */
export type HostCommand = 'open-files' | 'open-folder' | 'paste-text' | 'report' | 'back' | 'forward' | 'shortcuts';
export type HostEvent =
  | { type: 'command'; command: HostCommand }
  | { type: 'show-bundle'; bundle: string }
  | { type: 'open-paths'; paths: string[] };

/** The methods that write a file, at a `destination` that only the host may choose. */
type SavingMethod = { [M in Method]: InputOf<M> extends { destination: string } ? M : never }[Method];

/** What differs between the desktop window and a browser on loopback. */
export interface Host {
  kind: 'desktop' | 'browser';
  /** Rejects with an Error whose message is fit to show. */
  call: Call;
  /** Asks for files or a folder, and gives paths that the engine can read. Empty when the user cancels. */
  choosePaths(what: 'files' | 'folder'): Promise<string[]>;
  /** The same for a drop. Call it in the drop event itself, while the transfer is still readable. */
  droppedPaths(transfer: DataTransfer): Promise<string[]>;
  /** Asks where to save, or downloads. False when the user cancels. */
  saveText(name: string, text: string): Promise<boolean>;
  /** The same for an HTML report, as a PDF. A browser has none, and leaves that to its print dialog. */
  savePdf?: (name: string, html: string) => Promise<boolean>;
  /** The same for a file that the engine writes, with what the method answered. Null when the user cancels. */
  saveFrom<M extends SavingMethod>(
    name: string,
    method: M,
    input: Omit<InputOf<M>, 'destination'>,
  ): Promise<{ output: OutputOf<M> } | null>;
  copy(text: string): Promise<void>;
  /** Returns the function that ends the subscription. */
  subscribe(listener: (event: HostEvent) => void): () => void;
}
