import { DEFAULT_LIMITS } from '../../../../engine/model/index.ts';
import { readStructure } from '../../../../engine/read/structure.ts';

export function textFile(text, path = 'paste') {
  const lines = text.replace(/\n$/, '').split('\n');
  const line = (number) => {
    if (!(number >= 1 && number <= lines.length)) throw new RangeError(`There is no line ${number}.`);
    return lines[number - 1];
  };
  return { path, size: text.length, lineCount: lines.length, line };
}

/** What a file holds; `scanned` is its lines that are left to be read as a log. */
export function read(text, { path = 'paste', limits = {}, formats } = {}) {
  const file = textFile(text, path);
  const sections = [...readStructure(file, { limits: { ...DEFAULT_LIMITS, ...limits } }, formats)];
  const resources = sections.flatMap((section) => (section.type === 'resources' ? section.resources : []));
  const covered = new Set();
  for (const section of sections) {
    if (section.type === 'notice' || section.alsoLog) continue;
    for (let line = section.line; line <= section.endLine; line++) covered.add(line);
  }
  return {
    sections,
    resources,
    names: resources.map(({ kind, namespace, name }) => `${kind} ${namespace ? `${namespace}/` : ''}${name}`),
    notices: sections.flatMap((section) => (section.type === 'notice' ? [section.notice] : [])),
    logs: sections.filter((section) => section.type === 'log'),
    scanned: text.split('\n').filter((line, index) => line.trim() !== '' && !covered.has(index + 1)),
    /** The text of the line that a field is cited at. */
    cited: (resource, field) =>
      file.line(resource.lineOf(field.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)))).trim(),
  };
}
