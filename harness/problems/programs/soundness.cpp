#include "harness/problems/programs/soundness.h"

#include <fmt/ranges.h>

#include <cctype>
#include <set>

#include "harness/problems/programs/grounds.h"
#include "harness/problems/programs/outputs.h"
#include "harness/run/build/digest.h"
#include "harness/support/parallel.h"
#include "harness/support/text.h"

namespace tiltjudge::programs {
namespace {

/// It is part of the key in the cache, so change it with the tests below.
constexpr std::string_view kSoundnessVersion = "soundness 1";
constexpr std::uint64_t kProbingSeed = 0x50D;
/// Each test ends after a glance if all looks well, and after the longer time if it does not.
constexpr double kGlanceSeconds = 0.03;
constexpr double kInquirySeconds = 1;
constexpr std::size_t kGlanceInputs = 16;
constexpr std::size_t kMostSeedsTried = 64;
/// The clock changes an input less often than once in so many seeds, and two values more often.
constexpr std::size_t kSeedsPerChange = 8;
constexpr std::size_t kMostCheckerProbes = 3;
constexpr std::string_view kNonsense = "?~ nonsense ~?\n";

std::size_t hash_of(std::string_view text) { return std::hash<std::string_view>()(text); }

/// Empty if its inputs follow its seed.
Message test_generator(const Helper& generator) {
  if (generator.job() == Job::kPossibleGenerator) return {};
  const Stopwatch watch;
  std::size_t made = 0;
  std::size_t changes = 0;
  std::size_t last = 0;
  bool is_silent = true;
  const auto varies = [&] { return changes > 0 && changes * kSeedsPerChange >= made; };
  while (made < kMostSeedsTried && (made < 2 || watch.seconds() < kInquirySeconds) &&
         !(changes > 1 && varies())) {
    const std::string seed = seed_argument(kProbingSeed, made);
    run::Outcome failure;
    const std::vector<std::string> texts = generator.outputs({&seed, 1}, failure);
    if (texts.empty()) throw generator.fault(failure, Message("where.seed", {{"seed", seed}}));
    is_silent = is_silent && trimmed(texts[0]).empty();
    if (const std::size_t hash = hash_of(texts[0]); std::exchange(last, hash) != hash && made > 0)
      ++changes;
    ++made;
  }
  if (is_silent) {
    const run::Outcome fresh = generator.run_fresh(seed_argument(kProbingSeed, 0));
    throw generator.fault(fresh, Message("where.seeds", {{"seeds", made}}));
  }
  if (varies()) return {};
  return {"weak.ignores-seed",
          {{"file", generator.call().text()}, {"seeds", made}, {"inputs", changes + 1}}};
}

/// As many tokens, of the same kinds, and each far from what it was.
std::string with_other_values(std::string_view answer) {
  std::string other;
  bool is_in_number = false;
  for (const unsigned char symbol : answer) {
    const bool is_digit = std::isdigit(symbol) != 0;
    if (is_digit && !is_in_number) other += "73";
    is_in_number = is_digit || (is_in_number && symbol == '.');
    const bool is_kept = is_digit || std::isspace(symbol) != 0 || symbol == '.' || symbol == '-';
    other += is_kept ? static_cast<char>(symbol) : symbol == 'q' ? 'z' : 'q';
  }
  return other;
}

class SoundnessTest {
 public:
  explicit SoundnessTest(const Oracle& oracle) : oracle_(oracle) {}

  void answer_some_of(std::span<const NamedInput> cases) {
    std::vector<const NamedInput*> in_order;
    for (const NamedInput& input : cases) in_order.push_back(&input);
    std::stable_partition(in_order.begin(), in_order.end(),
                          [](auto* input) { return input->file.empty(); });
    const Stopwatch watch;
    for (std::size_t index = 0; index < cases.size() && wants_more(index, watch); ++index)
      add(in_order[index]->read(), "");
  }

  void answer_some_of(const Generators& generators) {
    const auto supply = generators.supply(kProbingSeed, positions_from(0, kPartSize));
    const Stopwatch watch;
    for (std::size_t index = 0; index < kPartSize && wants_more(index, watch); ++index)
      add(std::move(supply->texts(index, 1).front()), supply->maker(index));
  }

  /// May return a doubt.
  Message finish() const {
    if (probes_.empty()) return {};
    if (!answers_vary_) test_sole_answer();
    Message doubt = oracle_.checker() != nullptr ? test_checker(*oracle_.checker()) : Message();
    if (oracle_.has_reference()) test_steadiness();
    return doubt;
  }

 private:
  struct Probe {
    std::string input;
    std::string origin;
    std::string answer;

    Answered test() const { return {input, origin, answer}; }
  };

  bool wants_more(std::size_t done, const Stopwatch& watch) const {
    if (done == 0) return true;
    return answers_vary_ ? done < kGlanceInputs && watch.seconds() < kGlanceSeconds
                         : watch.seconds() < kInquirySeconds;
  }

  void add(std::string input, std::string origin) {
    if (!inputs_.insert(hash_of(input)).second) return;
    std::string answer = std::move(oracle_.answers({&input, 1}, origin).front());
    const bool is_new = !probes_.empty() && trimmed(answer) != trimmed(probes_[0].answer);
    const bool has_room =
        probes_.size() < 2 * kGlanceInputs && input.size() + answer.size() <= kLargestSmallInput;
    answers_vary_ = answers_vary_ || is_new;
    if (probes_.empty() || has_room)
      probes_.push_back({std::move(input), std::move(origin), std::move(answer)});
  }

  void test_sole_answer() const {
    const Probe& probe = probes_.front();
    const bool is_silent = trimmed(probe.answer).empty();
    if (oracle_.has_reference()) {
      const Helper& reference = oracle_.references().front();
      const run::Outcome fresh = reference.run_fresh(probe.input);
      if (is_silent || (fresh.reads_a_file && !probe.input.empty()))
        throw reference.fault(fresh, Message("where.inputs", {{"inputs", inputs_.size()}}));
    } else if (is_silent) {
      throw InputError(Message("tests.no-answers", {{"where", oracle_.where(probe.input, "")}}));
    }
    if (inputs_.size() > 1) oracle_.note_sole_answer(probe.answer, inputs_.size());
  }

  /// Warm runs are cheap, so they look for a difference, which fresh ones must then show.
  void test_steadiness() const {
    const Stopwatch watch;
    for (std::size_t run = 0; run < 2 * kGlanceInputs && watch.seconds() < kGlanceSeconds; ++run) {
      const Probe& probe = probes_[run % probes_.size()];
      if (!oracle_.fault_in(probe.test(), oracle_.answers({&probe.input, 1}, probe.origin).front()))
        continue;
      const std::string fresh = oracle_.fresh_answer(probe.input, probe.origin);
      require_steady_reference(oracle_, {probe.input, probe.origin, fresh}, true);
      oracle_.distrust_warm_answers();
    }
  }

  Message test_checker(const Checker& checker) const {
    std::vector<const Probe*> probes;
    for (const Probe& probe : probes_) {
      if (!trimmed(probe.answer).empty() && probes.size() < kMostCheckerProbes)
        probes.push_back(&probe);
    }
    if (probes.empty()) return {};
    for (const Probe* probe : probes) require_accepted_answer(oracle_, probe->test());
    const auto about = [&](const char* id) {
      return Message(id, {{"file", checker.helper().file().native()},
                          {"where", oracle_.where(probes[0]->input, probes[0]->origin)}});
    };
    if (accepts_all(probes, [](auto) { return std::string(kNonsense); }))
      throw InputError(about("checker.accepts-nonsense"));
    if (accepts_all(probes, [](auto) { return std::string(); }))
      throw InputError(about("checker.accepts-nothing"));
    // It may be that the problem takes any answer of the right form.
    if (accepts_all(probes, with_other_values)) return about("weak.lenient-checker");
    test_rejection(checker, probes);
    return {};
  }

  /// A crash on what is no answer at all is left to the solution that provokes it.
  bool accepts_all(std::span<const Probe* const> probes,
                   const std::function<std::string(std::string_view)>& spoil) const {
    const Checker& checker = *oracle_.checker();
    return std::ranges::all_of(probes, [&](const Probe* probe) {
      const auto [ruling, outcome] = checker.ask(probe->input, spoil(probe->answer), probe->answer);
      if (outcome.ending != run::Ending::kFinished && outcome.ending != run::Ending::kCrashed)
        oracle_.blame(checker.helper(), outcome, probe->input, probe->origin);
      return ruling == Checker::Ruling::kAccepted;
    });
  }

  /// It must be able to reject something without a crash, and stand by that.
  void test_rejection(const Checker& checker, std::span<const Probe* const> probes) const {
    const Probe& first = *probes.front();
    for (const Probe* probe : probes) {
      for (const std::string& output : {with_other_values(probe->answer), std::string()}) {
        if (checker.ask(probe->input, output, probe->answer).ruling == Checker::Ruling::kRejected)
          return require_steady_checker(oracle_, probe->test(), output);
      }
    }
    require_steady_checker(oracle_, first.test(), with_other_values(first.answer));
  }

  const Oracle& oracle_;
  std::vector<Probe> probes_;
  std::set<std::size_t> inputs_;  ///< Hashes of all that were answered.
  bool answers_vary_ = false;
};

/// Of all that the outcome depends on.
std::string soundness_key(const Oracle& oracle, const Generators* generators,
                          std::span<const NamedInput> cases) {
  std::vector<std::string> facts = flags_of(oracle.parts().leeway);
  for (const Helper* helper : oracle.essentials()) facts.push_back(helper->identity());
  for (std::size_t index = 0; generators != nullptr && index < generators->all().size(); ++index)
    facts.push_back(generators->all()[index].identity());
  for (const NamedInput& input : cases) {
    facts.push_back(input.file.empty() ? run::sha256(input.text)
                                       : std::to_string(fs::file_size(input.file)));
    if (!oracle.has_reference()) facts.push_back(run::sha256(oracle.any_answer(input.read())));
  }
  return run::sha256(fmt::format("{} {}", kSoundnessVersion, fmt::join(facts, " ")));
}

}  // namespace

Messages test_soundness(const Oracle& oracle, const Generators* generators,
                        std::span<const NamedInput> cases) {
  if (generators != nullptr && generators->all().empty()) generators = nullptr;
  const std::string key = soundness_key(oracle, generators, cases);
  if (run::find_cached(key)) return {};
  Messages doubts;
  SoundnessTest test(oracle);
  if (generators != nullptr && !oracle.parts().has_no_input)
    std::ranges::transform(generators->all(), std::back_inserter(doubts), test_generator);
  test.answer_some_of(cases);
  if (generators != nullptr) test.answer_some_of(*generators);
  doubts.push_back(test.finish());
  std::erase_if(doubts, std::mem_fn(&Message::empty));
  if (doubts.empty() && oracle.sole_answer().empty()) {
    const TempFolder folder;
    write_file(folder.path() / "sound", kSoundnessVersion);
    run::store_cached(key, folder.path());
  }
  return doubts;
}

bool rejects_nonsense(const Oracle& oracle) {
  const auto is_rejected = [&](std::string text) {
    return oracle.valid({std::move(text)}).empty();
  };
  return is_rejected(std::string(kNonsense)) || is_rejected("");
}

}  // namespace tiltjudge::programs
