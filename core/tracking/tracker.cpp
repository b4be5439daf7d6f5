#include "core/tracking/tracker.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/postprocess/filters.hpp"
#include "core/tracking/association.hpp"
#include "core/tracking/box_math.hpp"

namespace detect::tracking {

using postprocess::Detection;

void Tracker::push_frame(double time, ImageView luma, std::optional<std::vector<Detection>> detections) {
  time = std::max(time, last_frame_.time + 10 * kTimeEpsilon);  // The time identifies the frame.
  const int64_t shot_index = shot_detector_.add_frame(time, luma);
  if (shot_index < last_frame_.shot_index) resume_shot(shot_index);
  if (first_width_ == 0) first_width_ = luma.size.width;
  if (!pending_frames_.empty()) pending_frames_.back().end_time = time;
  last_frame_ = {.time = time,
                 .size = luma.size,
                 .scale = 1.0 * luma.size.width / first_width_,
                 .shot_index = shot_index,
                 .is_searched = detections.has_value()};
  pending_frames_.push_back(last_frame_);
  unsearched_since_ = std::min(unsearched_since_, time);
  if (!detections) return;

  std::vector<Measurement> measurements;
  measurements.reserve(detections->size());
  for (Detection& detection : *detections)
    measurements.push_back(make_measurement(luma, std::move(detection)));
  update_tracks(std::move(measurements));
  last_search_time_ = time;
  unsearched_since_ = kInfinity;
}

void Tracker::resume_shot(int64_t shot_index) {
  for (FrameInfo& frame : pending_frames_) frame.shot_index = std::min(frame.shot_index, shot_index);
  for (Track& track : tracks_) track.resume_shot(shot_index);
}

Measurement Tracker::make_measurement(ImageView luma, Detection detection) const {
  const BoxF box = to_box(detection.box);
  Measurement measurement = {.observation = {.time = last_frame_.time,
                                             .box = scale_box(box, 1 / last_frame_.scale),
                                             .unsearched_since = unsearched_since_},
                             .appearance = extract_appearance(luma, box),
                             .odds_ratio = compute_odds_ratio(detection, options_),
                             .search_interval = last_frame_.time - last_search_time_};
  measurement.observation.detection = std::move(detection);
  return measurement;
}

void Tracker::update_tracks(std::vector<Measurement> measurements) {
  for (Track& track : tracks_) track.check_timeout(last_frame_.time, options_);
  const Associator associator(last_frame_, measurements);
  const std::vector<std::optional<Match>> matches = associator.match_tracks(tracks_);

  std::vector<int64_t> ids;
  std::vector<double> start_times;
  std::vector<bool> is_matched(tracks_.size());
  for (const std::optional<Match>& match : matches) {
    ids.push_back(match ? tracks_[match->track_index].get_id() : next_id_++);
    start_times.push_back(match ? tracks_[match->track_index].get_start_time() : last_frame_.time);
    if (match) is_matched[match->track_index] = true;
  }
  for (size_t i = 0; i < tracks_.size(); ++i) {
    if (!is_matched[i])
      tracks_[i].add_miss(last_frame_.time, associator.is_occluded(tracks_[i], start_times));
  }
  for (size_t i = 0; i < measurements.size(); ++i) {
    Observation& observation = measurements[i].observation;
    const std::optional<int> parent = std::exchange(observation.detection.parent, std::nullopt);
    if (parent && *parent >= 0 && *parent < std::ssize(ids)) observation.parent_id = ids[*parent];
    if (const std::optional<Match>& match = matches[i]) {
      tracks_[match->track_index].add_measurement(std::move(measurements[i]), match->appearance_distance);
    } else {
      tracks_.emplace_back(ids[i], last_frame_.shot_index, std::move(measurements[i]));
    }
  }
}

// A gap that includes the frame has begun by the next search, and has timed out `hold_seconds` after that.
bool Tracker::has_final_frame() const {
  if (pending_frames_.empty() || is_closed_) return !pending_frames_.empty();
  const auto next_search =
      std::ranges::find_if(pending_frames_.begin() + 1, pending_frames_.end(), &FrameInfo::is_searched);
  return next_search != pending_frames_.end() &&
         last_search_time_ - next_search->time >= std::max(options_.hold_seconds, kSmoothingSeconds);
}

std::vector<Detection> Tracker::pop_frame() {
  const FrameInfo frame = pending_frames_.front();
  pending_frames_.pop_front();

  std::vector<Observation> observations;
  std::unordered_map<int64_t, int> index_by_id;
  for (Track& track : tracks_) {
    std::optional<Observation> observation = track.report(frame, options_);
    if (!observation) continue;
    if (!track.number) track.number = ++reported_track_count_;
    observation->detection.track = track.number;
    index_by_id[track.get_id()] = static_cast<int>(observations.size());
    observations.push_back(std::move(*observation));
  }
  std::erase_if(tracks_, [&](const Track& track) { return track.is_finished(frame.time, options_); });

  std::vector<Detection> detections;
  for (Observation& observation : observations) {
    if (observation.parent_id && index_by_id.contains(*observation.parent_id))
      observation.detection.parent = index_by_id.at(*observation.parent_id);
    detections.push_back(std::move(observation.detection));
  }
  postprocess::sort_detections(detections);
  return detections;
}

}  // namespace detect::tracking
