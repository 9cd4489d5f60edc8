/**
 * Reads back what `Packer` wrote: base64 of zigzag varints, in which a 0 is followed by how many more follow.
 * @param {Packed} packed
 * @returns {() => number} gives the next integer
 */
export function unpack(packed) {
  const bytes = atob(packed);
  let at = 0;
  let zeros = 0;
  const varint = () => {
    let value = 0;
    // Multiplied, because a shift would cut the value to 32 bits.
    for (let weight = 1; at < bytes.length; weight *= 128) {
      const byte = bytes.charCodeAt(at++);
      value += (byte & 127) * weight;
      if (byte < 128) break;
    }
    return value;
  };
  return () => {
    if (zeros > 0) {
      zeros--;
      return 0;
    }
    const value = varint();
    if (value === 0) zeros = varint();
    return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
  };
}

/**
 * Reads a count and then that many records.
 * @template T
 * @param {() => number} next
 * @param {() => T} record
 */
export function unpackList(next, record) {
  return Array.from({ length: next() }, record);
}

/**
 * @param {() => number} next
 * @param {Point} base what the stored point is relative to
 * @returns {Point}
 */
export function unpackPoint(next, base = [0, 0, 0]) {
  return [base[0] + next(), base[1] + next(), base[2] + next()];
}
