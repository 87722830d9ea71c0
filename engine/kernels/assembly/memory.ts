/** Where the caller may put its bytes: after the tables, and a page of zeros that any routine may read back into. */
export function freeStart(): usize {
  return ((__heap_base + 63) & ~63) + 0x10000;
}
