// The lists of candidates between the stages of a cascade's verifier. core/search/verify.cpp defines them.

enum { kBoxUnit = 16, kMinCellBits = 7, kMaxCellBits = 24 };

INLINE __global Candidate* get_entries(__global uint* words, CandidateList list) {
  return (__global Candidate*)(words + list.entries);
}

/// No list is longer than that of the windows, so none overflows.
INLINE void add_candidate(__global uint* words, CandidateList list, const Candidate* candidate) {
  get_entries(words, list)[atomic_inc(words + list.count)] = *candidate;
}

INLINE __global const VerifiedScan* get_scan(__global const uchar* upload, int scans, WindowHit window) {
  return (__global const VerifiedScan*)(upload + scans) + window.scan_index;
}

INLINE __global const Octave* get_octaves(__global const uchar* upload, __global const VerifiedScan* scan) {
  return (__global const Octave*)(upload + scan->octaves);
}

/// The two words of the candidate's `GridCell`, among those that start at word `cells`.
INLINE __global uint* get_grid_cell(__global uint* words, int cells, __global const uchar* upload, int scans,
                                    const Candidate* candidate) {
  __global const VerifiedScan* scan = get_scan(upload, scans, candidate->window);
  const Plane image = get_octaves(upload, scan)->plane;
  const int2 size = (int2)(image.width, image.height) * kBoxUnit;
  const int side = min(candidate->width, candidate->height);
  const int bits = clamp(30 - clz(side), (int)kMinCellBits, (int)kMaxCellBits);
  int cell = scan->first_cell;
  for (int finer = kMinCellBits; finer < bits; ++finer)
    cell += 2 * ((size.x >> finer) + 1) * ((size.y >> finer) + 1);
  const int2 last = size >> bits;
  const int2 position = clamp((int2)(candidate->x, candidate->y) >> bits, (int2)0, last);
  cell += 2 * (position.y * (last.x + 1) + position.x) + (side >> bits == 3);
  return words + cells + 2 * cell;
}

INLINE uint compute_rank(const Candidate* candidate) {
  return (uint)(candidate->logit + 32768) << 16 | (candidate->window.y & 255) << 8 |
         (candidate->window.x & 255);
}
