// The two computations that the reference does in doubles, bit-exact without them.

/// `(float)(1 / sqrt((double)d))`, digit by digit. Neither step can end in a tie.
static float compute_rsqrt_by_digits(ulong d) {
  const int pair_count = clz(d) / 2;
  ulong root = 0, remainder_bits = 0;
  d <<= 2 * pair_count;
  for (int i = 0; i < 54; ++i) {
    // With `d >> 62` this would compile to a funnel shift, which Oclgrind lacks.
    remainder_bits = remainder_bits << 2 | (i < 32 ? d >> (62 - 2 * i) & 3 : 0);
    const ulong trial = root << 2 | 1;
    root = root << 1 | (remainder_bits >= trial);
    if (remainder_bits >= trial) remainder_bits -= trial;
  }
  root = (root + 1) >> 1;

  ulong quotient = 0;
  remainder_bits = 1UL << 52;
  for (int i = 0; i < 55; ++i, remainder_bits <<= 1) {
    quotient = quotient << 1 | (remainder_bits >= root);
    if (remainder_bits >= root) remainder_bits -= root;
  }
  return ldexp(convert_float_rte((quotient + 1) >> 1), pair_count - 84);
}

/// The same for 0 < d < 2^53. One Newton step in pairs of floats settles all but one case in 100,000.
INLINE float compute_exact_rsqrt(long d) {
  const float high = convert_float(d);
  const float low = convert_float(d - convert_long(high));
  const float guess = rsqrt(high);
  const float square = guess * guess;
  const float residue = fma(-high, square, 1.0f) - (high * fma(guess, guess, -square) + low * square);
  const float correction = residue * (0.5f + 0.375f * residue);
  const float lower = fma(guess, correction - 0x1p-41f, guess);
  const float upper = fma(guess, correction + 0x1p-41f, guess);
  return lower == upper && fabs(residue) < 0x1p-20f ? lower : compute_rsqrt_by_digits(d);
}

/// `mantissa * 2^exponent`. Unless it is zero, the top bit of the mantissa is bit 60, and at most 53 bits are
/// used.
typedef struct {
  long mantissa;
  int exponent;
} SoftDouble;

/// Rounds to nearest, ties to even.
static SoftDouble make_double(long mantissa, int exponent) {
  ulong magnitude = abs(mantissa);
  const int excess = 64 - (int)clz(magnitude) - 53;
  if (excess > 0)
    magnitude = (magnitude + (1UL << (excess - 1)) - 1 + (magnitude >> excess & 1)) >> excess << excess;
  const int shift = (int)clz(magnitude) - 3;
  const long normal = shift >= 0 ? magnitude << shift : magnitude >> -shift;
  return (SoftDouble){mantissa < 0 ? -normal : normal, exponent - shift};
}

/// From a float's bits, since a device may flush a subnormal float to zero.
static SoftDouble to_double(uint bits) {
  const int exponent = bits >> 23 & 255;
  const long mantissa = (bits & 0x7fffff) | (exponent > 0) << 23;
  return make_double(bits >> 31 ? -mantissa : mantissa, max(exponent, 1) - 150);
}

static SoftDouble add_doubles(SoftDouble a, SoftDouble b) {
  if (a.mantissa == 0) return b;
  if (b.mantissa == 0) return a;
  const SoftDouble large = a.exponent >= b.exponent ? a : b;
  const SoftDouble small = a.exponent >= b.exponent ? b : a;
  const int shift = min(large.exponent - small.exponent, 62);
  const long sticky_bit = (small.mantissa & ((1L << shift) - 1)) != 0;
  return make_double(large.mantissa + (small.mantissa >> shift | sticky_bit), large.exponent);
}
