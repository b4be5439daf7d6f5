// From the uploaded images to their levels. Each kernel serves many jobs, of any sizes, in one launch.

/// The top-left pixel of this group's block.
INLINE int2 get_block_origin(Plane target, int first_group, int block_width) {
  const int block = get_group_id(0) - first_group;
  const int blocks_per_row = divide_up(target.width, block_width);
  return (int2)(block % blocks_per_row * block_width, block / blocks_per_row * kBlockHeight);
}

/// See search::rotate_rows.
KERNEL rotate_plane(__global const uchar* upload, JobTable job_table, __global uchar* planes) {
  const RotationJob job = GET_JOB(RotationJob, upload, job_table, get_group_id(0));
  const int2 origin = get_block_origin(job.target, job.first_group, kBlockWidth);
  const long last_x = (long)(job.source.width - 1) << 16;
  const long last_y = (long)(job.source.height - 1) << 16;
  const long border = (long)(job.margin + 1) << 16;
  FOR_EACH(i, kBlockWidth * kBlockHeight) {
    const int x = origin.x + i % kBlockWidth, y = origin.y + i / kBlockWidth;
    if (x >= job.target.width || y >= job.target.height) continue;
    const long u = job.x0 + (long)x * job.cos + (long)y * job.sin;
    const long v = job.y0 - (long)x * job.sin + (long)y * job.cos;
    uchar pixel = 128;
    if (u > -border && u < last_x + border && v > -border && v < last_y + border) {
      pixel = sample(upload + job.source.offset, job.source.stride, clamp(u, 0L, last_x) >> 8,
                     clamp(v, 0L, last_y) >> 8);
    }
    planes[job.target.offset + y * job.target.stride + x] = pixel;
  }
}

KERNEL halve_plane(__global const uchar* upload, JobTable job_table, __global uchar* planes) {
  const HalfJob job = GET_JOB(HalfJob, upload, job_table, get_group_id(0));
  const int2 origin = get_block_origin(job.target, job.first_group, kHalfBlockWidth);
  const int2 size = (int2)(job.source.width, job.source.height);
  FOR_EACH(i, kHalfBlockWidth * kBlockHeight / 4) {
    const int x = origin.x + i % kHalfBlockWidth, y = origin.y + i / kHalfBlockWidth * 4;
    if (x >= job.target.width || y >= job.target.height) continue;
    const uchar4 column =
        halve_column(get_pixels(job.source, upload, planes), job.source.stride, size, x, y, -1);
    // A plane's height is padded to a multiple of 4.
    __global uchar* out = planes + job.target.offset + y * job.target.stride + x;
    out[0] = column.s0;
    out[job.target.stride] = column.s1;
    out[2 * job.target.stride] = column.s2;
    out[3 * job.target.stride] = column.s3;
  }
}

/// A work-item computes four adjacent pixels. The rows of levels and their taps are padded accordingly.
KERNEL resample_levels(__global const uchar* upload, JobTable job_table, __global const uchar* planes,
                       __global uchar* restrict levels) {
  const ResampleJob job = GET_JOB(ResampleJob, upload, job_table, get_group_id(0));
  const int2 origin = get_block_origin(job.target, job.first_group, kBlockWidth);
  __global const uchar* source = get_pixels(job.source, upload, planes);
  const int stride = job.source.stride;
  FOR_EACH(i, kBlockWidth / 4 * kBlockHeight) {
    const int x = origin.x + i % (kBlockWidth / 4) * 4, y = origin.y + i / (kBlockWidth / 4);
    if (x >= job.target.width || y >= job.target.height) continue;
    const uint4 u = ((__global const uint4*)(upload + job.columns))[x / 4];
    const uint v = ((__global const uint*)(upload + job.rows))[y];
    *(__global uchar4*)(levels + job.target.offset + y * job.target.stride + x) =
        (uchar4)(sample(source, stride, u.x, v), sample(source, stride, u.y, v),
                 sample(source, stride, u.z, v), sample(source, stride, u.w, v));
  }
}
