#include "harness/debugger/instrument/instrumented_build.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "harness/support/embedded.h"
#include "harness/support/text.h"
namespace tiltjudge {

EmbeddedFiles lab_preludes();

namespace debugger {
namespace {

/// Ticks stop an edit that loops. This stops one that hangs inside a library.
constexpr double kLabSeconds = 2.5;
constexpr int kMostBuilds = 8;
/// An interpreter names one error at a time, but takes next to no time.
constexpr int kMostScriptBuilds = 40;
/// Bytes of edits: in one lab, and in one Java method, whose code must fit in 64 KB.
constexpr std::size_t kMostEditBytes = 400'000;
constexpr std::size_t kMostMethodBytes = 70'000;
constexpr std::size_t kBytesOfASwitch = 20;
constexpr int kMostEditsAtASite = 150;

long number_at(std::string_view text) {
  long number = -1;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// The lines of the source that a compiler's errors name, or the notes that follow them.
std::vector<long> lines_with_errors(std::string_view words) {
  std::vector<long> lines;
  for (const std::string_view line : split_lines(words)) {
    if (const auto python = line.find("\", line "); python != std::string_view::npos) {
      lines.push_back(number_at(line.substr(python + 8)));
      continue;
    }
    const std::string_view place = line.substr(0, line.find(": "));
    const bool is_error = place.size() == line.size() ||
                          line.find("error") != std::string_view::npos ||
                          line.find("required from here") != std::string_view::npos;
    if (!is_error || line.starts_with(' ') || line.starts_with('/')) continue;
    const long number = number_at(place.substr(place.find(':') + 1));
    if (number > 0) lines.push_back(number);
  }
  return lines;
}

/// The edits in whose code the errors lie.
std::set<int> edits_at_fault(std::string_view words, const std::string& text) {
  std::vector<long> owners{-1};
  for (const std::string_view line : split_lines(text)) {
    const auto mark = line.find(kEditMark);
    owners.push_back(mark == std::string_view::npos
                         ? owners.back()
                         : number_at(line.substr(mark + kEditMark.size())));
  }
  std::set<int> edits;
  for (const long line : lines_with_errors(words)) {
    if (line > 0 && line < std::ssize(owners) && owners[line] >= 0)
      edits.insert(static_cast<int>(owners[line]));
  }
  return edits;
}

/// Moves the marks out of an output.
Observation observation_of(const run::Outcome& outcome) {
  Observation seen{outcome.ending};
  std::string_view rest = outcome.output;
  for (auto open = rest.find('\1'); open != std::string_view::npos; open = rest.find('\1')) {
    const std::size_t close = rest.find('\2', open);
    if (close == std::string_view::npos || close < open + 3) break;
    const long number = number_at(rest.substr(open + 2));
    if (rest[open + 1] == 'h') seen.reached.push_back(static_cast<int>(number));
    if (rest[open + 1] == 't') seen.ticks = number;
    if (rest[open + 1] == 'x') {
      seen.ending = run::Ending::kCpuLimit;
      seen.busiest_body = static_cast<int>(number);
    }
    seen.output += rest.substr(0, open);
    rest.remove_prefix(close + 1);
  }
  seen.output += rest;
  return seen;
}

/// Decides which edits fit into one build.
class Room {
 public:
  Room(const Outline& code, const Sites& sites) : code_(code), sites_(sites) {}

  bool takes(const Edit& edit) {
    if (edit.site < 0) return true;
    const std::size_t bytes = edit.code.size() + kBytesOfASwitch;
    std::size_t& method = by_function_[code_.function_of(sites_.all[edit.site].body)];
    const bool fits = used_ + bytes <= kMostEditBytes && by_site_[edit.site] < kMostEditsAtASite &&
                      (code_.syntax != Syntax::kJava || method + bytes <= kMostMethodBytes);
    if (!fits) return false;
    used_ += bytes;
    method += bytes;
    ++by_site_[edit.site];
    return true;
  }

 private:
  const Outline& code_;
  const Sites& sites_;
  std::size_t used_ = 0;
  std::map<int, std::size_t> by_function_;
  std::map<int, int> by_site_;
};

/// One error can hide the next, which would take a build each. Most often those are in other edits
/// of the same token, and else in the same site.
void add_their_like(std::set<int>& faulty, const std::set<int>& held, std::span<const Edit> edits,
                    bool is_widest) {
  const auto place_of = [&](int index) {
    const Edit& edit = edits[index];
    const Patch place = is_widest ? Patch() : edit.patches[0];
    return std::tuple(edit.site, place.begin, place.end);
  };
  std::set<std::tuple<int, std::size_t, std::size_t>> places;
  for (const int index : faulty) {
    if (is_widest || edits[index].patches[0].begin < edits[index].patches[0].end)
      places.insert(place_of(index));
  }
  for (const int index : held) {
    if (places.contains(place_of(index))) faulty.insert(index);
  }
}

/// For an error that lies in no edit: gives up the next kind of edit that can cause one. False once
/// nothing is left to give up.
bool give_up_a_kind(std::set<int>& held, std::span<const Edit> edits, const Sites& sites) {
  using enum SiteKind;
  for (const SiteKind least : {kConstant, kValue, kGap, kStatement}) {
    const auto is_of_kind = [&](int edit) {
      if (edits[edit].site < 0) return false;
      const SiteKind kind = sites.all[edits[edit].site].kind;
      return kind >= least && (least != kGap || kind == kGap);
    };
    if (std::erase_if(held, is_of_kind) > 0) return true;
  }
  return false;
}

}  // namespace

std::string prelude_for(const Outline& code, const Sites& sites) {
  constexpr std::string_view kSize = "1000000";
  constexpr std::array kNames{"prelude.h", "prelude.h", "Tj.java", "prelude.js", "prelude.py"};
  std::string text(embedded_bytes(lab_preludes(), kNames.at(static_cast<int>(code.syntax))));
  const std::size_t size = std::max(sites.all.size(), code.bodies.size()) + 1;
  return text.replace(text.find(kSize), kSize.size(), std::to_string(size));
}

std::unique_ptr<Lab> Lab::build(const run::Program& program, const Outline& code,
                                const Sites& sites, std::span<const Edit> edits, Refused* refused) {
  const auto key_of = [&](const Edit& edit) {
    const Site& site = sites.all[edit.site];
    const Span span =
        site.span.empty() && site.statement >= 0 ? code.statements[site.statement].span : site.span;
    return std::pair(std::string(code.text_of(span)), edit.code);
  };
  std::unique_ptr<Lab> lab(new Lab(edits));
  Room room(code, sites);
  for (int index = 0; index < std::ssize(edits); ++index) {
    if (!edits[index].is_switchable()) continue;
    if (refused != nullptr && edits[index].site >= 0 && refused->contains(key_of(edits[index])))
      continue;
    room.takes(edits[index]) ? void(lab->held_.insert(index)) : lab->left_out_.push_back(index);
  }
  const int most_builds = is_typed(code.syntax) ? kMostBuilds : kMostScriptBuilds;
  for (int builds = 0; builds < most_builds; ++builds) {
    if (builds + 1 == most_builds) lab->held_.clear();
    Variants variants;
    for (const int index : lab->held_) {
      if (edits[index].site >= 0)
        variants.emplace(edits[index].site, std::pair(index, &edits[index]));
    }
    Instrumented written =
        (code.syntax == Syntax::kPython ? instrument_indented : instrument_braced)(code, sites,
                                                                                   variants);
    run::Build built = program.rebuilt(written.text, {run::Flavour::kQuick, kLabSeconds});
    if (auto* ready = std::get_if<std::unique_ptr<run::Program>>(&built)) {
      lab->program_ = std::move(*ready);
      lab->unset_ = std::move(written.unset);
      return lab;
    }
    std::set<int> faulty = edits_at_fault(std::get<run::CompileError>(built).words, written.text);
    const bool is_in_expression =
        faulty.size() == 1 && sites.all[edits[*faulty.begin()].site].kind > SiteKind::kGap;
    if (builds > 0)
      add_their_like(faulty, lab->held_, edits,
                     builds >= most_builds / 2 || (builds >= most_builds / 4 && is_in_expression));
    for (const int index : faulty) {
      lab->held_.erase(index);
      if (refused != nullptr) refused->insert(key_of(edits[index]));
    }
    if (faulty.empty() && !give_up_a_kind(lab->held_, edits, sites)) break;
  }
  return nullptr;
}

std::string Lab::note_for(const Experiment& experiment) const {
  std::string note = fmt::format(
      "{} {} {:d} {} {}", experiment.edit < 0 ? edits_.size() : experiment.edit,
      experiment.most_ticks, experiment.traces, experiment.fill_byte, experiment.filled);
  if (experiment.edit < 0) return note;
  const Edit& edit = edits_[experiment.edit];
  if (edit.site >= 0) note += fmt::format(" {}", edit.site);
  for (const int site : edit.skipped) note += fmt::format(" {}", site);
  return note;
}

std::unique_ptr<run::Runner> Lab::Bench::next_runner() {
  while (!modes_.empty()) {
    auto runner = lab_.program_->warm_runner(modes_.front());
    modes_.erase(modes_.begin());
    if (runner) return runner;
  }
  has_worked_ = true;
  return lab_.program_->cold_runner();
}

void Lab::Bench::warm_up() {
  if (!runner_) runner_ = next_runner();
}

std::vector<Observation> Lab::Bench::run(const Experiment& experiment,
                                         std::span<const std::string> inputs) {
  warm_up();
  runner_->set_note(lab_.note_for(experiment));
  const std::vector<run::Outcome> outcomes = runner_->run(inputs);
  if (outcomes.front().ending == run::Ending::kWorkerLost && !has_worked_ && experiment.edit < 0) {
    runner_.reset();
    return run(experiment, inputs);
  }
  has_worked_ |= outcomes.front().ending != run::Ending::kWorkerLost;
  std::vector<Observation> seen;
  seen.reserve(outcomes.size());
  for (const run::Outcome& outcome : outcomes) seen.push_back(observation_of(outcome));
  return seen;
}

}  // namespace debugger
}  // namespace tiltjudge
