// For the judge's tests: a problem with no board in it. The input is a number, and the answer is
// its double.
#pragma once

#include <atomic>
#include <map>

#include "harness/judge/executor.h"
#include "harness/support/files.h"
#include "harness/support/random_source.h"

namespace tiltjudge::toy {

inline std::string doubled(const std::string& input) {
  return std::to_string(2 * std::stol(input));
}

class Numbers : public Inputs {
 public:
  explicit Numbers(std::vector<std::string> texts) : texts_(std::move(texts)) {}

  std::size_t size() const override { return texts_.size(); }
  std::string text(std::size_t index) const override { return texts_[index]; }
  bool is_right(std::size_t index, std::string_view output) const override {
    return output == doubled(texts_[index]);
  }
  Message why_wrong(std::size_t, std::string_view) const override { return {}; }

 private:
  std::vector<std::string> texts_;
};

class Counter : public CoverageCounter {
 public:
  void count(Batch batch, bool) override { inputs_ += batch.size(); }
  void merge(const CoverageCounter& other) override { inputs_ += other.total().sampled; }
  Coverage total() const override { return {inputs_}; }

 private:
  std::uint64_t inputs_ = 0;
};

class Doubling : public Problem {
 public:
  std::unique_ptr<Inputs> answered(std::span<const std::string> inputs) const override {
    return std::make_unique<Numbers>(std::vector(inputs.begin(), inputs.end()));
  }

  Source generated(const Generation& request) const override {
    const std::uint64_t end = request.count.value_or(UINT64_MAX);
    return {parts_for(end), [=](std::uint64_t part) {
              RandomSource random(request.seed, part);
              std::vector<std::string> texts(std::min(kPartSize, end - part * kPartSize));
              for (std::string& text : texts) text = std::to_string(random.below(1'000'000));
              return std::make_unique<Numbers>(request.shard.share_of(texts, part * kPartSize));
            }};
  }

  std::vector<std::string> hardest() const override { return {"999999"}; }
  std::string expected(const std::string& input) const override { return doubled(input); }
  std::unique_ptr<CoverageCounter> coverage_counter() const override {
    return std::make_unique<Counter>();
  }

  /// Offers every smaller number below a thousand, the smallest first.
  bool shrink(const std::string& input, const ShrinkTrial& trial) const override {
    std::vector<std::string> smaller;
    for (long number = 0; number < std::min(std::stol(input), 1000L); ++number) {
      smaller.push_back(std::to_string(number));
    }
    const Numbers numbers(smaller);
    return trial.first_failure(Batch(numbers)) || !trial.should_stop();
  }

  bool is_simpler(const std::string& one, const std::string& other) const override {
    return std::stol(one) < std::stol(other);
  }
  std::string size_of(const std::string& input) const override {
    return std::to_string(input.size());
  }
  Illustration illustrate(const Failure&) const override { return {}; }
  Diagnosis diagnose(const Counterexample& example, Executor&, std::uint64_t,
                     double) const override {
    return {{std::stol(example.failure.input) % 2 == 0 ? "even" : "odd"}};
  }
  fs::path save(const fs::path& folder, const std::string& input) const override {
    write_file(folder / "number.in", input);
    return folder / "number.in";
  }
};

/// The verdict that a mode gives to a number.
using Behaviour = std::function<Verdict(long)>;

inline Behaviour failing_if(const std::function<bool(long)>& fails,
                            Verdict verdict = Verdict::kWrongAnswer) {
  return [=](long number) { return fails(number) ? verdict : Verdict::kAccepted; };
}

inline Verdict always_right(long) { return Verdict::kAccepted; }

/// A subject whose modes behave as they are told. A warm mode with no behaviour does not start.
class Scripted : public Subject {
 public:
  explicit Scripted(Behaviour fresh, std::map<std::string, Behaviour> warm = {})
      : fresh_(std::move(fresh)), warm_(std::move(warm)) {}

  std::unique_ptr<Backend> fresh_backend() override { return std::make_unique<Mode>(fresh_); }
  std::vector<std::string> warm_modes() const override {
    std::vector<std::string> names;
    for (const auto& [name, behaviour] : warm_) names.push_back(name);
    return names;
  }
  std::unique_ptr<Backend> warm_backend(const std::string& mode) override {
    return warm_.at(mode) ? std::make_unique<Mode>(warm_.at(mode)) : nullptr;
  }
  bool is_program() const override { return !warm_.empty(); }

 private:
  struct Mode : Backend {
    explicit Mode(const Behaviour& behaviour) : behaviour(behaviour) {}

    Screening run(Batch batch) override {
      Screening screening{batch.size()};
      for (std::size_t index = 0; index < batch.size(); ++index) {
        const Verdict verdict = behaviour(std::stol(batch.text(index)));
        if (verdict == Verdict::kAccepted) continue;
        screening.misses.push_back({index, {batch.text(index), verdict}});
      }
      return screening;
    }

    const Behaviour& behaviour;
  };

  Behaviour fresh_;
  std::map<std::string, Behaviour> warm_;
};

}  // namespace tiltjudge::toy
