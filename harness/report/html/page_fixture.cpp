// For page_test.py.
//
//   tiltjudge_page_fixture page     makes the page of the JSON on standard input
//   tiltjudge_page_fixture ko       likewise in Korean
//   tiltjudge_page_fixture trials   prints boards, tilts, and what the reference makes of both
#include <iostream>
#include <iterator>
#include <nlohmann/json.hpp>

#include "harness/problems/puzzle/generate/aims.h"
#include "harness/report/catalogue/locale.h"
#include "harness/report/html/html_page.h"

namespace tiltjudge {
namespace {

nlohmann::json reference_trial(RandomSource& random) {
  const Board board = uniform_board(random);
  std::string letters;
  nlohmann::json frames = nlohmann::json::array();
  for (Tilt last{{board.red, board.blue}}; letters.size() < 8 && !last.wins() && !last.loses();) {
    const Direction direction = random.pick(kDirections);
    last = tilt(board, last.marbles, direction);
    letters += letter(direction);
    const auto [red, blue] = last.marbles;
    frames.push_back(
        {red.row, red.col, blue.row, blue.col, last.red_dropped, last.blue_dropped, last.collided});
  }
  return {to_text(board), letters, frames, fewest_tilts(board)};
}

}  // namespace
}  // namespace tiltjudge

int main(int count, char** arguments) try {
  if (count == 2 && arguments[1] != std::string_view("trials")) {
    if (arguments[1] == std::string_view("ko"))
      tiltjudge::choose_locale(tiltjudge::Locale::kKorean);
    std::cout << tiltjudge::html_page(std::string(std::istreambuf_iterator(std::cin), {}));
    return 0;
  }
  tiltjudge::RandomSource random(13460);
  nlohmann::json trials;
  while (trials.size() < 2000) trials.push_back(tiltjudge::reference_trial(random));
  std::cout << trials;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
