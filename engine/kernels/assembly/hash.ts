/** An odd number with well-mixed bits, for multiplicative hashes. */
export const MIXER: u64 = (u64(0x9e3779b1) << 32) | 0x85ebca87;
