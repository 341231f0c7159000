// The search, on a toy language that needs no front end and no compiler: lines such as `y = x + 1`,
// worked out from left to right. It reads x and prints y, which is to be twice x.
#include "harness/debugger/search/search.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <thread>

#include "harness/debugger/search/choice.h"
#include "harness/judge/toy_problem.h"
#include "harness/support/text.h"

namespace tiltjudge::debugger {
namespace {

Observation interpreted(std::string_view text, const std::string& input) {
  std::map<std::string_view, long> values{{"x", std::stol(input)}, {"y", 0}};
  for (const std::string_view line : split_lines(text)) {
    const std::vector<std::string_view> words = split_tokens(line);
    if (words.size() < 3 || words[1] != "=") return {run::Ending::kCrashed};
    long result = 0;
    for (std::size_t at = 2; at < words.size(); at += 2) {
      const long value =
          values.contains(words[at]) ? values[words[at]] : std::atol(words[at].data());
      const std::string_view sign = words[at - 1];
      if (!is_one_of(sign, "= + - * %") || (sign == "%" && value == 0))
        return {run::Ending::kCrashed};
      result = sign == "*"   ? result * value
               : sign == "%" ? result % value
               : sign == "-" ? result - value
                             : result + value;
    }
    values[words[0]] = result;
  }
  return {.output = std::to_string(values["y"])};
}

class ToyBuild : public InstrumentedBuild {
 public:
  ToyBuild(const Tree& tree, std::span<const Edit> edits) : tree_(tree), edits_(edits) {
    for (int edit = 0; edit < std::ssize(edits); ++edit) held.insert(edit);
  }

  std::unique_ptr<Experimenter> experimenter() const override {
    return std::make_unique<Runs>(*this);
  }

 private:
  struct Runs : Experimenter {
    explicit Runs(const ToyBuild& build) : build(build) {}

    std::vector<Observation> run(const Experiment& experiment,
                                 std::span<const std::string> inputs) override {
      const std::string& text = build.tree_.text;
      return {interpreted(
          experiment.edit < 0 ? text : patched(text, build.edits_[experiment.edit].patches),
          inputs[0])};
    }

    const ToyBuild& build;
  };

  const Tree& tree_;
  std::span<const Edit> edits_;
};

class ToyInstrumenter : public Instrumenter {
 public:
  std::unique_ptr<Tree> parse(std::string text) const override {
    std::string printed = "0\tblock\n";
    const auto add = [&](int depth, const char* kind, const char* role, std::string_view first,
                         std::string_view last) {
      printed += fmt::format("{}\t{}\t{}\t{}\t{}\n", depth, kind, role, first.data() - text.data(),
                             last.data() + last.size() - text.data());
    };
    for (const std::string_view line : split_lines(text)) {
      const std::vector<std::string_view> words = split_tokens(line);
      add(1, "simple", "none", line, line);
      add(2, "assign", "none", line, line);
      add(3, "name", "binding", words[0], words[0]);
      add(3, "binary", "none", words.at(2), line);
      for (std::size_t at = 2; at < words.size(); at += 2)
        add(4, words[at][0] > '9' ? "name" : "number", "none", words[at], words[at]);
    }
    return Tree::read(text, Syntax::kPython, printed);
  }

  std::unique_ptr<InstrumentedBuild> build(const Tree& tree, const Sites&,
                                           std::span<const Edit> edits, Refused&) const override {
    return std::make_unique<ToyBuild>(tree, edits);
  }
};

struct ToyProgram : run::Program {
  std::string language() const override { return "toy"; }
  run::Limits limits() const override { return {}; }
  std::vector<run::Warning> warnings() const override { return {}; }
  std::unique_ptr<run::Runner> cold_runner() const override { return nullptr; }
  std::vector<std::string> warm_modes() const override { return {}; }
  std::unique_ptr<run::Runner> warm_runner(const std::string&) const override { return nullptr; }
  std::string text() const override { return source; }

  std::string source;
};

class Searching : public ::testing::Test {
 protected:
  /// The first fix of `text`, which fails on `input`. It ends long before its budget does.
  std::optional<Attempt> fix_of(const std::string& text, const std::string& input) {
    program_.source = text;
    Result result{"toy"};
    result.counterexample = Counterexample{.failure = {input}, .found = input};
    search.emplace(inspection_, instrumenter_, result);
    return next_fix();
  }

  std::optional<Attempt> next_fix() {
    return search.value().next_fix(search->allow(steps_in(60), never_), 2);
  }

  void begin(const std::string& text, const std::stop_token& stop) {
    program_.source = text;
    search.emplace(inspection_, instrumenter_, "1", stop);
  }

  void remember(const std::string& code) { plan_.former_suspects = {code}; }

 private:
  const std::filesystem::path file_ = "toy";
  ToyProgram program_;
  toy::Doubling problem_;
  Plan plan_{.seed = 1};
  ExclusiveGate gate_;
  const Deadline never_{gate_};
  const Inspection inspection_{file_, program_, problem_, plan_, gate_};
  ToyInstrumenter instrumenter_;

 protected:
  std::optional<Search> search;
};

TEST_F(Searching, FindsTheCheapestEditAndTriesItOnUnseenInputs) {
  const Attempt fix = fix_of("x = x + 0\ny = x * 3\n", "1").value();
  EXPECT_EQ(fix.text, "x = x + 0\ny = x * 2\n");
  EXPECT_THAT(fix.steps.at(0).lines, ::testing::ElementsAre(2));
  EXPECT_GT(fix.proof.unseen, 0);
  EXPECT_TRUE(search.value().corpus().is_known("1"));
}

TEST_F(Searching, TakesNoEditThatFitsOnlyTheCounterexample) {
  // `x + 2` is right on 2, and as cheap as any.
  const Attempt fix = fix_of("x = x + 0\ny = x + 3\n", "2").value_or(Attempt());
  EXPECT_THAT(fix.text, ::testing::Not(::testing::HasSubstr("x + 2")));
  EXPECT_FALSE(search.value().passes("y = x + 2\n"));
  EXPECT_TRUE(search.value().passes("y = x + x\n"));
}

TEST_F(Searching, BuildsOnAnEditThatFixesAPart) {
  // The first line spoils every input, and the second the odd ones.
  const Attempt fix = fix_of("y = x * 2 + 1\nx = x % 2\ny = y + x\n", "0").value();
  EXPECT_EQ(fix.steps.size(), 2U);
  for (const char* input : {"6", "7"})
    EXPECT_EQ(interpreted(fix.text, input).output, toy::doubled(input));
}

TEST_F(Searching, TriesALineThatWasASuspectSooner) {
  // Either end can be changed.
  const std::string text = "y = x + 2\nx = x\nx = x\ny = y + x\nx = x\ny = y - 3\n";
  for (const auto& [code, line] : {std::pair("y = x + 2", 1), std::pair("y = y - 3", 6)}) {
    remember(code);
    EXPECT_EQ(fix_of(text, "1").value().steps.at(0).lines.at(0), line);
  }
}

TEST_F(Searching, IsGivenUpOnceNobodyWaitsForIt) {
  const std::stop_source source;
  begin("y = x * 3\n", source.get_token());
  EXPECT_NE(search.value().first_round(), nullptr);
  source.request_stop();
  EXPECT_THROW(begin("y = x * 3\n", source.get_token()), OutOfTime);
}

TEST(InOrder, TakesAndChargesTheSameWithAnyNumberOfJobs) {
  for (const int jobs : {1, 2, 7}) {
    std::vector<std::size_t> taken;
    Steps spent = 0;
    const auto make = [](std::size_t index, Job& job) {
      std::this_thread::sleep_for(std::chrono::microseconds(index % 3 * 300));
      job.spent = 10;
      return 2 * index;
    };
    in_order(jobs, 100, spent, make, [&](std::size_t, std::size_t twice) {
      taken.push_back(twice);
      return spent < 35;
    });
    EXPECT_THAT(taken, ::testing::ElementsAre(0, 2, 4, 6));
    EXPECT_EQ(spent, 40);
  }
}

TEST(Choosing, DoubtsACheapFixThatAddsWork) {
  EXPECT_GT(doubt_of({.text = "", .cost = 1.3, .slowdown = 35}),
            doubt_of({.text = "", .cost = 2.5}));
  EXPECT_LT(doubt_of({.text = "", .cost = 1.3, .slowdown = 2}),
            doubt_of({.text = "", .cost = 1.4}));
}

TEST_F(Searching, OffersNoFixTwice) {
  const Attempt first = fix_of("y = x * 2 + 1\n", "1").value();
  EXPECT_NE(next_fix().value_or(Attempt()).text, first.text);
}

}  // namespace
}  // namespace tiltjudge::debugger
