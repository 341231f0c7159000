// Writes the sets of the hard boards: tiltjudge_make_hard_boards FOLDER EFFORT SET...
#include <cstdlib>
#include <map>
#include <span>
#include <string>

#include "harness/problems/puzzle/tools/finders.h"
#include "harness/problems/puzzle/tools/run_tool.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge {
namespace {

std::string to_line(const Board& board) {
  std::string line;
  for (int row = 1; row < board.rows - 1; ++row) {
    for (int col = 1; col < board.cols - 1; ++col) line += board.at({row, col});
    line += row < board.rows - 2 ? ' ' : '\n';
  }
  return line;
}

void write_set(const fs::path& folder, const std::string& name, int effort) {
  const std::map<std::string, std::vector<Board> (*)(int)> finders{
      {"brittle", find_brittle}, {"tempting", find_tempting},         {"large", find_large},
      {"extreme", find_extreme}, {"long-extreme", find_long_extreme}, {"records", find_records}};
  if (!finders.contains(name)) throw InputError(verbatim("there is no set called " + name));
  const fs::path file = folder / (name + ".txt");
  require_writable(file);
  std::string text;
  for (const Board& board : finders.at(name)(effort)) text += to_line(board);
  write_file(file, text);
}

void run(std::span<char*> words) {
  const int effort = words.size() >= 4 ? std::atoi(words[2]) : 0;
  if (effort < 1 || effort > 10'000) {
    throw InputError(
        verbatim("usage: tiltjudge_make_hard_boards FOLDER EFFORT SET...\n"
                 "A SET is brittle, tempting, large, extreme, long-extreme or records.\n"
                 "EFFORT is from 1 to 10000; 100 gives the sets as they are shipped."));
  }
  for (const char* name : words.subspan(3)) write_set(words[1], name, effort);
}

}  // namespace
}  // namespace tiltjudge

int main(int argc, char** argv) {
  return tiltjudge::run_tool([&] { tiltjudge::run({argv, argv + argc}); });
}
