/** On loopback the page moves to this folder, so that its address has no token. Only the UI's own files are there. */
export const PAGE_FOLDER = 'window';
