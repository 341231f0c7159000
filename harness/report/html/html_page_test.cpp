#include "harness/report/html/html_page.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <random>

#include "harness/report/html/test_browser.h"
#include "tiltjudge/reference.h"

namespace tiltjudge {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// Left is a collision; then down and right win. Down first lets blue drop.
constexpr const char* kBoard = "5 6\n######\n#.R.B#\n#.##.#\n#...O#\n######\n";

json result(const std::string& name, const std::string& verdict, int boards) {
  return {{"name", name}, {"verdict", verdict}, {"boards", boards}, {"seconds", 0.5}};
}

json failure(const std::string& name, const std::string& mistake, int boards = 9) {
  json failed = result(name, "WA", boards);
  failed["mistake"] = mistake;
  failed["diagnosis"] = {"It fails only where the marbles collide."};
  failed["counterexample"] = {{"board", kBoard},
                              {"expected", "3"},
                              {"actual", "-1"},
                              {"replay", {{"letters", "LDR"}, {"caption", "Three tilts win."}}}};
  return failed;
}

std::string page_of(const json& results) {
  return html_page(json{{"variant", "count"}, {"seed", UINT64_MAX}, {"results", results}}.dump());
}

Board random_board(std::mt19937_64& random) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  Board board;
  while (!is_valid(board)) {
    board = Board{};
    board.rows = kMinSide + below(8);
    board.cols = kMinSide + below(8);
    const auto cell = [&] { return Cell{1 + below(board.rows - 2), 1 + below(board.cols - 2)}; };
    for (int walls = below(board.interior_area()) / 2; walls > 0; --walls) board.set_wall(cell());
    for (Cell* piece : {&board.hole, &board.red, &board.blue}) *piece = cell();
  }
  return board;
}

/// The board, random tilts up to the first drop, and what the reference makes of both.
json reference_trial(std::mt19937_64& random) {
  const Board board = random_board(random);
  std::string letters;
  json frames = json::array();
  for (Tilt last{{board.red, board.blue}}; letters.size() < 8 && !last.wins() && !last.loses();) {
    const Direction direction = kDirections.at(random() % kDirections.size());
    last = tilt(board, last.marbles, direction);
    letters += letter(direction);
    const auto [red, blue] = last.marbles;
    frames.push_back(
        {red.row, red.col, blue.row, blue.col, last.red_dropped, last.blue_dropped, last.collided});
  }
  return {to_text(board), letters, frames, fewest_tilts(board)};
}

TEST(HtmlPage, NoStringCanCloseTheReportsElement) {
  const std::string page = html_page(R"({"name": "</script><!--{{report}}"})");
  EXPECT_THAT(page, HasSubstr(R"({"name": "\u003c/script>\u003c!--{{report}}"}</script>)"));
}

class HtmlInBrowser : public testing::Test {
 protected:
  void SetUp() override {
    const fs::path program = TestBrowser::find();
    if (program.empty()) GTEST_SKIP() << "no Chromium on the PATH";
    browser = std::make_unique<TestBrowser>(program);
  }

  void open(const std::vector<json>& results) { browser->open(page_of(results)); }

  std::vector<std::string> texts(const std::string& selector) {
    return browser->evaluate("[...document.querySelectorAll(" + json(selector).dump() +
                             ")].map((element) => element.textContent)");
  }

  std::string text(const std::string& selector) { return texts(selector).at(0); }

  /// Where a marble is drawn, as "ROW,COL".
  std::string drawn(const std::string& colour) {
    return browser->evaluate("{ const at = new DOMMatrix(document.querySelector('.marble." +
                             colour + "').style.transform); `${at.f},${at.e}` }");
  }

  void follow(const std::string& link, const std::string& heading) {
    browser->click(link);
    browser->wait_until("document.querySelector('h1').textContent === " + json(heading).dump());
  }

  bool fits_the_window() {
    return browser->evaluate(
        "[...document.querySelectorAll('main *')].every((element) => "
        "element.getBoundingClientRect().right <= document.documentElement.clientWidth)");
  }

  std::unique_ptr<TestBrowser> browser;
};

TEST_F(HtmlInBrowser, TiltsAsTheReferenceDoes) {
  std::mt19937_64 random(13460);
  json trials;
  for (int count = 0; count < 2000; ++count) trials.push_back(reference_trial(random));
  open({});
  const json actual = browser->evaluate(trials.dump() + R"(.map(([text, letters]) => {
    const board = parseBoard(text);
    const frames = framesOf(board, letters).slice(1).map(({red, blue, collided}) =>
        [red.row, red.col, blue.row, blue.col, !!red.dropped, !!blue.dropped, collided]);
    return [text, letters, frames, fewestTilts(board, board.start)];
  }))");
  ASSERT_EQ(actual.size(), trials.size());
  for (std::size_t index = 0; index < trials.size(); ++index) {
    ASSERT_EQ(actual[index].dump(), trials[index].dump());
  }
}

TEST_F(HtmlInBrowser, ReplaysTheSequenceAndMarksCollisionsAndDrops) {
  open({failure("late.cpp", "wrong-marble-moved-back")});
  EXPECT_THAT(texts(".diagnosis p"), ElementsAre("Wrong marble moved back", HasSubstr("collide")));
  EXPECT_THAT(texts(".pair pre"), ElementsAre("3", "-1"));
  EXPECT_EQ(text(".copyable pre"), kBoard);
  browser->evaluate("navigator.clipboard.writeText = (text) => window.copied = text");
  browser->click(".copyable button");
  EXPECT_EQ(browser->evaluate("window.copied"), kBoard);
  EXPECT_THAT(text("#run"), HasSubstr("seed 18446744073709551615"));

  browser->click(".step");
  EXPECT_EQ(drawn("red") + " " + drawn("blue"), "1,1 1,2");
  EXPECT_EQ(texts(".collision").size(), 1);
  browser->click(".back");
  EXPECT_EQ(drawn("blue"), "1,4");
  EXPECT_THAT(texts(".collision"), IsEmpty());

  EXPECT_EQ(browser->evaluate("document.querySelector('.step').click();"
                              "document.querySelector('.marble.blue').getAnimations().length"),
            1);
  browser->click(".play");
  browser->wait_until("document.querySelector('.drop.won') !== null");
  EXPECT_THAT(text(".status"), HasSubstr("Tilt 3, right. Red drops alone."));
  EXPECT_THAT(texts(".marble.dropped"), ElementsAre("R"));
  browser->click(".reset");
  EXPECT_EQ(drawn("red"), "1,2");
}

TEST_F(HtmlInBrowser, IsPlayedWithKeysAndButtons) {
  json failed = failure("path.cpp", "");
  failed["counterexample"]["own_replay"] = {{"letters", "R?U"}, {"caption", "Its own."}};
  open({failed});
  EXPECT_THAT(texts(".steps button"), ElementsAre("Start", "1→✱"));
  browser->click(".chooser button:last-child");
  EXPECT_EQ(text(".caption"), "Three tilts win.");

  browser->press("ArrowLeft");
  browser->press("ArrowDown");
  EXPECT_EQ(drawn("red"), "3,1");
  browser->click(".pad .up");
  browser->click(".pad .right");
  EXPECT_EQ(drawn("red") + " " + drawn("blue"), "1,3 1,4");
  EXPECT_THAT(text(".whose"), HasSubstr("Your own tilts"));
  browser->press("ArrowDown");
  browser->press("ArrowUp");  // Too late: the game is over.
  EXPECT_THAT(text(".status"), HasSubstr("Tilt 5, down. Blue drops: a loss."));
}

TEST_F(HtmlInBrowser, SortsAndFiltersAFolderAndLeadsIntoEachFailure) {
  open({result("s10", "AC", 1000), failure("s9", "Rare", 200), failure("s2", "Common", 30),
        failure("s1", "Common", 4)});
  EXPECT_THAT(texts(".mistakes li"), ElementsAre("Common2", "Rare1"));
  EXPECT_THAT(texts("td.name"), ElementsAre("s9", "s2", "s1", "s10"));
  browser->click("th.name button");
  EXPECT_THAT(texts("td.name"), ElementsAre("s1", "s2", "s9", "s10"));
  browser->click("th.boards button");
  browser->click("th.boards button");
  EXPECT_THAT(texts("td.boards"), ElementsAre("1,000", "200", "30", "4"));

  browser->click(".mistakes button");
  follow("td.name a", "s2");
  follow("a[rel=next]", "s1");
  follow("a[rel=index]", "1 of 4 solutions accepted");
  EXPECT_THAT(texts("td.name"), ElementsAre("s2", "s1"));
  browser->click(".toolbar button");
  EXPECT_EQ(texts("td.name").size(), 4);
}

TEST_F(HtmlInBrowser, ChartsCoverageInBothThemesAndOnAPhone) {
  json accepted = result("good.py", "AC", 12345);
  accepted["coverage"] = json::parse(R"({"boards": 40,
      "groups": [{"name": "collisions", "covered": 3, "total": 8}],
      "answers": [{"label": "1", "boards": 30}, {"label": "11+", "boards": 10}]})");
  browser->call("Emulation.setDeviceMetricsOverride",
                {{"width", 340}, {"height", 700}, {"deviceScaleFactor", 1}, {"mobile", true}});
  open({accepted, failure("late.cpp", "Accepts an eleventh tilt")});
  EXPECT_TRUE(fits_the_window());
  follow("a[href='#2']", "late.cpp");
  EXPECT_TRUE(fits_the_window());
  follow("a[rel=next]", "good.py");
  EXPECT_THAT(text(".verdict"), HasSubstr("Accepted on 12,345 boards"));
  EXPECT_THAT(texts(".coverage .bars li"), ElementsAre("collisions3 of 8"));
  const json heights = browser->evaluate(
      "[...document.querySelectorAll('.columns .bar')].map((column) => column.offsetHeight)");
  EXPECT_NEAR(heights.at(0).get<double>() / heights.at(1).get<double>(), 3, 0.1);

  const std::string background = "getComputedStyle(document.body).backgroundColor";
  const json before = browser->evaluate(background);
  browser->click("#theme");
  EXPECT_NE(browser->evaluate(background), before);
}

TEST_F(HtmlInBrowser, SaysWhenARunWasInterruptedOrStrictOrMetBadCases) {
  json warned = result("lucky.c", "AC", 7);
  warned["failed"] = true;
  json report{{"interrupted", true}, {"results", {warned}}};
  report["bad_cases"] = {{{"file", "a.ans"}, {"message", "it says 2"}}};
  browser->open(html_page(report.dump()));
  EXPECT_THAT(texts("body > .banner"),
              ElementsAre(HasSubstr("interrupted"), "Bad case a.ans: it says 2"));
  EXPECT_THAT(text(".verdict"), HasSubstr("--strict"));
}

TEST_F(HtmlInBrowser, ShowsMarkupAsTextAndInvisibleCharactersAsEscapes) {
  const std::string markup = "</script><!--<img src=x>&amp;";
  json failed = failure("구슬" + markup + "\u200b\x1b", markup);
  failed["message"] = failed["reproduce"] = failed["diagnosis"][0] = markup;
  failed["warnings"] = {{{"kind", markup}, {"message", markup}}};
  failed["counterexample"]["stderr"] = failed["counterexample"]["cause"] = markup;
  failed["counterexample"]["actual"] = markup + "\r" + std::string(5000, 'x');
  open({failed, result("other", "CE", 0)});
  EXPECT_THAT(texts("img"), IsEmpty());
  follow("td.name a", "구슬" + markup + "\\u200B\\x1B");
  EXPECT_THAT(texts("img"), IsEmpty());
  EXPECT_THAT(text(".actual pre"), AllOf(HasSubstr(markup + "\\rxxx"), HasSubstr("more characters"),
                                         Not(HasSubstr(std::string(2001, 'x')))));
  EXPECT_TRUE(fits_the_window());
}

}  // namespace
}  // namespace tiltjudge
