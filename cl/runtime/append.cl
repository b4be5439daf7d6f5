// Lists on the device, whose length the host does not know.

/// Increments a list's counter, and returns the index of the new entry. Past the list's capacity it goes on
/// counting, which tells the host the capacity that a second run needs.
INLINE uint reserve_slot(volatile __global uint* counter) {
  const uint slot = atomic_inc(counter);
  if (slot >= INT_MAX) atomic_dec(counter);  // That is far past any limit, and the count must not wrap.
  return slot;
}

/// The list of windows is a count, which the host zeroes, and then the entries.
INLINE void append_hit(volatile __global uint* list, uint capacity, WindowHit window) {
  const uint slot = reserve_slot(list);
  if (slot < capacity) ((__global WindowHit*)(list + 1))[slot] = window;
}
