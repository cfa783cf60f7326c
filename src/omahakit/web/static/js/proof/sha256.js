// SHA-256, as FIPS 180-4 defines it. A page on plain HTTP has no crypto.subtle.

const PRIMES = [...Array(312).keys()].filter(
  (n) => n > 1 && [2, 3, 5, 7, 11, 13, 17].every((factor) => n === factor || n % factor),
);

/** The first 32 bits of a root's fraction. Whole numbers, as Math's roots may differ by browser. @param {number} prime @param {bigint} degree */
function fraction(prime, degree) {
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) {
    if ((root | bit) ** degree <= BigInt(prime) << (32n * degree)) root |= bit;
  }
  return Number(root & 0xffffffffn);
}

const START = Int32Array.from(PRIMES.slice(0, 8), (prime) => fraction(prime, 2n));
const ROUNDS = Int32Array.from(PRIMES, (prime) => fraction(prime, 3n));

/** @param {number} word @param {number} by */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {Int32Array} state @param {DataView} message @param {number} offset */
function compress(state, message, offset) {
  const words = new Int32Array(64);
  let [a, b, c, d, e, f, g, h] = state;
  for (let i = 0; i < 64; i++) {
    if (i < 16) words[i] = message.getInt32(offset + 4 * i);
    else {
      const [far, near] = [words[i - 15], words[i - 2]];
      const low = turn(far, 7) ^ turn(far, 18) ^ (far >>> 3);
      const high = turn(near, 17) ^ turn(near, 19) ^ (near >>> 10);
      words[i] = words[i - 16] + low + words[i - 7] + high;
    }
    const choice = (e & f) ^ (~e & g);
    const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + choice + ROUNDS[i] + words[i];
    const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    [h, g, f, e, d, c, b, a] = [g, f, e, (d + first) | 0, c, b, a, (first + second) | 0];
  }
  [a, b, c, d, e, f, g, h].forEach((word, index) => {
    state[index] += word;
  });
}

/** Of the text's UTF-8, in hex. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, 8n * BigInt(bytes.length));
  const state = START.slice();
  for (let offset = 0; offset < padded.length; offset += 64) compress(state, message, offset);
  return [...state].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
