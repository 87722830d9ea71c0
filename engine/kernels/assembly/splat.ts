const SCRATCH = memory.data(1);

/** Sixteen of a byte. V8 builds a constant anew in each turn of a loop, but keeps in a register what came from memory. */
export function kept(byte: u8): v128 {
  store<u8>(SCRATCH, byte);
  return v128.load_splat<u8>(SCRATCH);
}
