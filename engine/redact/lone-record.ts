const RUNTIME_PREFIX = /^\d{4}-\S{15,35} std(?:out|err) F /;
const HEADER =
  /^(?:\d{4}-\d\d-\d\d[T ][\d:.,Z+-]{8,30} (?!std)|[IWEF]\d{4} \d\d:|[DIWEF], \[\d{4}-|[A-Z][a-z]{2} [ \d]\d \d\d:|time="\d{4}-|\{"(?:level|ts|@?time(?:stamp)?|kind":"Event)")/;
/** What a finder follows from one line into others: a key, a here-document, an open end, a prompt, a Secret's data. */
const REACHES_OUT = /-----|<<|[\\:=] *$|@[^$#%>]{0,180}[$#%>] |[dD]ata"?: ?\{/;

/** Whether a line is a whole log record, which neither shows a secret in another such line nor is shown to be one by it. */
export function isLoneRecord(line: string): boolean {
  return HEADER.test(line.replace(RUNTIME_PREFIX, '')) && !REACHES_OUT.test(line);
}
