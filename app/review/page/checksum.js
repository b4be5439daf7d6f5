// The CRC of POSIX `cksum`. Browsers offer SHA-256 only in secure contexts, which excludes plain HTTP.

const POLYNOMIAL = 0x04c11db7;
const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; ++bit) crc = (crc << 1) ^ (crc < 0 ? POLYNOMIAL : 0);
  return crc;
});

/** @param {Uint8Array[]} chunks */
export function computeChecksum(chunks) {
  let crc = 0;
  let byteCount = 0;
  const addByte = (/** @type {number} */ byte) => (crc = (crc << 8) ^ TABLE[(crc >>> 24) ^ byte]);
  for (const chunk of chunks) {
    chunk.forEach(addByte);
    byteCount += chunk.length;
  }
  for (; byteCount > 0; byteCount = Math.floor(byteCount / 256)) addByte(byteCount % 256);
  return ~crc >>> 0;
}
