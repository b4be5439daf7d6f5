// Prepares the input list of each stage of a cascade's verifier.

/// Before the first: makes candidates of one model's windows. `windows` is the list of append.cl.
KERNEL make_candidates(__global const uchar* upload, int scans, __global uint* words,
                       __global const uint* windows, uint capacity, int model_index,
                       CandidateList output_list) {
  // The host runs everything again with a longer list.
  if (windows[0] > capacity) return;
  FOR_ALL(i, windows[0]) {
    const WindowHit window = ((__global const WindowHit*)(windows + 1))[i];
    __global const VerifiedScan* scan = get_scan(upload, scans, window);
    if (scan->model_index != model_index) continue;
    const Candidate candidate = {window,
                                 0,
                                 1,
                                 (scan->first_x + window.x * scan->pitch) >> 4,
                                 (scan->first_y + window.y * scan->pitch) >> 4,
                                 scan->width,
                                 scan->height};
    add_candidate(words, output_list, &candidate);
  }
}

/// Before the others: keeps the strongest of each grid cell, which `verify_candidates` has recorded.
KERNEL suppress_by_grid(__global const uchar* upload, int scans, __global uint* words,
                        CandidateList input_list, int cells, CandidateList output_list) {
  FOR_ALL(i, words[input_list.count]) {
    Candidate candidate = get_entries(words, input_list)[i];
    __global const uint* cell = get_grid_cell(words, cells, upload, scans, &candidate);
    if (cell[0] != compute_rank(&candidate)) continue;
    candidate.neighbor_count = cell[1];
    add_candidate(words, output_list, &candidate);
  }
}
