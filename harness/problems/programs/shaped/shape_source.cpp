#include "harness/problems/programs/shaped/shape_source.h"

#include "harness/problems/shapes/infer/infer.h"
#include "harness/problems/shapes/language/language.h"
#include "harness/support/interrupt.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

constexpr std::uint64_t kTrialSeed = 0x54A9E;
constexpr int kTrialInputs = 8;
/// The first inputs, and one in so many after them, come from the whole of an inferred shape.
constexpr std::uint64_t kFirstOutsideCore = 3;
constexpr std::uint64_t kOneOutsideCoreIn = 32;

}  // namespace

ShapeSource::ShapeSource(const Oracle& oracle, std::span<const shapes::Sample> samples)
    : file_(oracle.parts().shape) {
  if (!is_inferred()) {
    text_ = shapes::read_shape_file(file_);
    shape_ = shapes::parse_shape(text_, file_);
  }
  std::vector<std::string> inputs;
  for (const shapes::Sample& sample : samples) inputs.push_back(sample.input);
  std::ranges::stable_sort(inputs, {}, &std::string::size);
  if (oracle.has_reference()) vetting_.emplace(oracle, std::move(inputs));
  if (is_inferred()) {
    const auto is_taken = [&](const std::string& input) { return vetting_->needs_all_of(input); };
    auto [whole, core] =
        shapes::infer_shape(samples, vetting_ ? shapes::IsTaken(is_taken) : nullptr);
    text_ = std::move(whole);
    shape_ = shapes::parse_shape(text_, "");
    if (!core.empty()) core_ = shapes::parse_shape(core, "");
  }
  find_first_input();
  if (vetting_) find_reach();
}

void ShapeSource::find_first_input() {
  constexpr int kMostTried = 24;
  std::optional<InputError> failure;
  for (int position = 0; position < kMostTried; ++position) {
    throw_if_interrupted();
    RandomSource random(kTrialSeed, position);
    shapes::Made made = shapes::make_input(core_ && position % 2 == 0 ? *core_ : shape_,
                                           shapes::scale_at(position, {}, random), random);
    if (const auto* objection = std::get_if<shapes::Objection>(&made)) {
      if (!failure) {
        failure =
            InputError("shape.makes-nothing", {{"file", file_}, {"line", objection->shape_line}});
      }
      // Each try is many attempts.
      position += 3;
      continue;
    }
    stand_in_ = std::move(std::get<std::string>(made));
    if (!vetting_ || vetting_->reads_exactly(stand_in_)) return;
    const run::Outcome outcome = vetting_->sure_run(stand_in_);
    failure = InputError("shape.not-taken", {{"input", excerpt(stand_in_, 12, 200)},
                                             {"why", vetting_->words_for(outcome)}});
  }
  throw InputError(failure.value());
}

bool ShapeSource::is_within_reach(const shapes::Scale& scale) const {
  int slow = 0;
  for (int position = 0; position < kTrialInputs && slow < 2; ++position) {
    RandomSource random(kTrialSeed, position);
    const shapes::Made made = shapes::make_input(shape_, scale, random);
    if (const auto* input = std::get_if<std::string>(&made))
      slow += has_timed_out(vetting_->glance({input, 1}).at(0)) ? 1 : 0;
  }
  return slow < 2;
}

void ShapeSource::find_reach() {
  constexpr shapes::Scale kLeast{5, 20};
  // If it hangs on some inputs of any size, smaller ones do not help.
  if (is_within_reach({60, INFINITY}) || !is_within_reach({3, 5})) return;
  reach_ = kLeast;
  for (const shapes::Number size : {8, 12, 20}) {
    if (!is_within_reach({size, kLeast.magnitude})) break;
    reach_.size = size;
  }
  for (const shapes::Number magnitude : {1e2L, 1e4L, shapes::kLargestNumber}) {
    if (!is_within_reach({kLeast.size, magnitude})) break;
    reach_.magnitude = magnitude;
  }
}

std::string ShapeSource::input_at(std::uint64_t seed, std::uint64_t position) const {
  RandomSource random(seed, position);
  const shapes::Scale scale = shapes::scale_at(position, reach_, random);
  if (core_ && position >= kFirstOutsideCore && position % kOneOutsideCoreIn != 0) {
    shapes::Made made = shapes::make_input(*core_, scale, random);
    auto* input = std::get_if<std::string>(&made);
    if (input != nullptr && !shapes::read_input(shape_, *input, nullptr)) return std::move(*input);
  }
  shapes::Made made = shapes::make_input(shape_, scale, random);
  auto* input = std::get_if<std::string>(&made);
  if (input == nullptr) return stand_in_;
  return std::move(*input);
}

std::optional<std::string> ShapeSource::largest(std::uint64_t seed, int kind) const {
  RandomSource random(~seed, kind);
  shapes::Made made = shapes::make_largest(shape_, kind, random);
  auto* input = std::get_if<std::string>(&made);
  if (input == nullptr || input->size() > kLargestInput) return std::nullopt;
  return std::move(*input);
}

std::optional<Message> ShapeSource::objection_to(std::string_view input) const {
  const auto objection = shapes::read_input(shape_, input, nullptr);
  if (!objection) return std::nullopt;
  if (objection->shape_line == 0)
    return Message("shape.input-goes-on", {{"line", objection->input_line}, {"file", file_}});
  return Message("shape.input-departs",
                 {{"line", objection->input_line},
                  {"file", file_},
                  {"shape_line", objection->shape_line},
                  {"text", trimmed(split_lines(text_).at(objection->shape_line - 1))}});
}

}  // namespace tiltjudge::programs
