// Boards to detection, for aimed and for uniform boards, gathered into a table.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/problems/puzzle/search/case.h"

namespace tiltjudge {

class DetectionTable {
 public:
  /// The index of the first of the cases that the fault under test fails.
  using Probe = std::function<std::optional<std::size_t>(std::span<const Case>)>;

  /// Each fault meets the aimed boards of seeds 1 to `seeds`. A trial is one fault and one seed.
  explicit DetectionTable(int seeds) : seeds_(seeds) {}

  /// Counts a fault, unless no board exposes it. Faults of one `row` must come together.
  void measure(const std::string& row, const std::string& name, Variant variant, const Probe& probe,
               bool known_exposable = false);

  /// The rows, their total, and the faults that took longest.
  void print() const;

 private:
  struct Row {
    std::string name;
    int faults = 0;
    /// Boards to detection, for each trial of each exposable fault.
    std::vector<std::size_t> aimed = {};
    std::vector<std::size_t> uniform = {};

    void print() const;
  };

  int seeds_;
  std::vector<Row> rows_;
  std::vector<std::pair<std::size_t, std::string>> hardest_;
};

}  // namespace tiltjudge
