/** A pattern that matches just this text. Node 20 lacks `RegExp.escape`, which also makes spaces unreadable. */
export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
