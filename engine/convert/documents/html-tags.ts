const tags = (names: string): Set<string> => new Set(names.split(/\s+/));

export const SKIPPED = tags(
  'script style noscript template svg math iframe object canvas nav footer button select dialog',
);
export const CODE = tags('code tt samp kbd');
export const BLOCKS =
  tags(`p div section article main header aside blockquote ul ol li dl dt dd table tr hr figure figcaption
  details summary form fieldset address body pre textarea h1 h2 h3 h4 h5 h6`);
const INLINE =
  tags(`a abbr b big br center cite del em font i img ins mark q s small span strong sub sup u wbr td th thead
  tbody tfoot caption col colgroup html head title meta link video source picture`);

export function isHtmlTag(name: string): boolean {
  return [SKIPPED, BLOCKS, CODE, INLINE].some((set) => set.has(name.toLowerCase()));
}
