// Sample inputs, as people save or paste them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tiltjudge::shapes {

struct Sample {
  std::string name;
  std::string input;          ///< As `as_a_sample` gives it.
  std::string answer = {};    ///< Empty if it is not known.
  bool is_from_page = false;  ///< Then it is not certain where the answer ends.
};

/// With no blanks at the end of a line, and no blank lines around it.
std::string as_a_sample(std::string_view text);

/// From a file or a folder. Throws `InputError` if it holds none.
std::vector<Sample> read_samples(const std::filesystem::path& path);

/// `bytes` is one input, or a problem's page with a heading above each sample input and output.
std::vector<Sample> samples_in(std::string_view bytes, const std::string& name);

}  // namespace tiltjudge::shapes
