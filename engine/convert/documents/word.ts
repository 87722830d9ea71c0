import mammoth from 'mammoth';

export async function wordAsHtml(
  bytes: Uint8Array,
  options: { styleMap: string[]; ignoreEmptyParagraphs?: boolean },
): Promise<string> {
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(bytes) },
    {
      ...options,
      includeEmbeddedStyleMap: false,
      externalFileAccess: false,
      // Pictures are not even opened.
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
    },
  );
  return value;
}
