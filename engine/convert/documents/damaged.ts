import { messageOf, UserError } from '../../model/index.ts';

/** Puts a library's failure in words for the user. */
export async function orDamaged<Read>(format: string, read: () => Promise<Read>): Promise<Read> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `It is damaged, or is not a valid ${format}: ${messageOf(error).split(/[\n:]/)[0]?.replace(/\W+$/, '')}.`,
    );
  }
}
