const AS_SENT = / \(as sent\)(?=(?: \(\d+\))*$)/;

/** A ticket, an export or a terminal's log is kept under this path, to be looked at. Only the text made from it is analysed. */
export const asSent = (path: string): string => `${path} (as sent)`;
export const isAsSent = (path: string): boolean => path.endsWith(')') && AS_SENT.test(path);
export const withoutAsSent = (path: string): string => path.replace(AS_SENT, '');

/** A ticket's own words, and the lines of a session that are of no pod. */
export const OWN_TEXT = '(text).txt';
/** The rows of an export that name no source. */
export const NO_SOURCE = '(no source).log';
/** In the order in which they stand in a path, such as `export.csv/node=wk-1/unit=kubelet.log`. */
export const SOURCE_PARTS = ['cluster', 'node', 'namespace', 'pod', 'container', 'unit'] as const;

const MADE_TEXT = new RegExp(`/(?:(?:${SOURCE_PARTS.join('|')})=.*|\\(text\\)\\.txt.*|\\(no source\\)\\.log)$`);

/** The path of the ticket or export that a text was made from, or else its own. */
export const sentPathOf = (path: string): string => path.replace(MADE_TEXT, '');
