// Finding the programs in a post, a notebook or a text with prose around its code.
// Each search throws `InputError` on a file that is nested too deep.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tiltjudge::submissions {

/// Some lines of a file that are code.
struct Block {
  int first_line = 1;
  std::vector<std::string> lines = {};
  std::string language = {};  ///< An id; empty if it is not known.

  int last_line() const { return first_line + static_cast<int>(lines.size()) - 1; }
  /// With empty lines before it, so that each line has its number in the file.
  std::string text() const;
  /// `next` must come later in the file.
  void append(const Block& next);
};

bool is_post(const std::filesystem::path& file);

/// `text` is Markdown, HTML or plain. `language`, if set, is that of code without a label.
std::vector<Block> programs_in_text(std::string_view text, const std::string& language);

/// As `programs_in_text`, for what is known to be HTML.
std::vector<Block> programs_in_page(std::string_view html, const std::string& language);

/// Throws `InputError` if `json` is no notebook.
std::vector<Block> programs_in_notebook(const std::string& json, const std::string& file);

/// Whether it has an entry point, or is a script that reads and prints.
bool is_whole_program(std::string_view code, std::string_view language);

}  // namespace tiltjudge::submissions
