// libFuzzer target: any bytes as the state file and as the records of an earlier run, and as a setting's
// value.
#include <cstdlib>

#include "app/batch/resume_index.hpp"
#include "app/batch/resume_state.hpp"
#include "core/base/error.hpp"

namespace {

using namespace detect;

/// What is kept is all the whole lines, and the frames that are done come in order.
void read_records(const std::string& text) {
  std::istringstream records(text);
  app::ResumeIndex earlier;
  const size_t kept = app::read_record_summaries(
      records, [&](const app::RecordSummary& record, auto) { earlier.add(record); });
  if (kept != text.rfind('\n') + 1 || earlier.failure_count() > earlier.count()) std::abort();
  for (const char* file : {"a.png", "a.y4m", "a.y4m", "\xFF.png"}) {
    io::Input input = {file};
    earlier.has_pending_work(input);
    int64_t last_end = -1;
    for (const auto& [first, end] : input.done) {
      if (first <= std::exchange(last_end, end) || end <= first) std::abort();
    }
  }
}

template <class Read>
void allowing_refusal(const Read& read) {
  try {
    read();
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_argument) std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string text(data, data + size);
  allowing_refusal([&] { app::ResumeState::parse(text).check_settings({{"cascade", "face (01234567)"}}); });
  allowing_refusal([&] { read_records(text); });
  const app::Settings settings = {{"cascade", text.substr(0, 64)}};
  app::ResumeState::parse(app::ResumeState{settings}.text()).check_settings(settings);
  return 0;
}
