"""The HTML report in a browser."""

import json

from browser import DOWN, LEFT, UP, main
from report_pages import BOARD, ReportPage, failure, fixture, result


class Page(ReportPage):
    def drawn(self, colour):
        """The row and column at which a marble is drawn."""
        style = "document.querySelector(arguments[0]).style.transform"
        return self.value(f"((at) => [at.f, at.e])(new DOMMatrix({style}))", ".marble." + colour)

    def test_no_string_can_close_the_reports_element(self):
        page = fixture("page", '{"name": "</script><!--{{report}}"}')
        self.assertIn(r'{"name": "\u003c/script>\u003c!--{{report}}"}</script>', page)

    def test_tilts_as_the_reference_does(self):
        trials = json.loads(fixture("trials"))
        self.open()
        played = self.value(
            """arguments[0].map(([text, letters]) => {
              const board = parseBoard(text);
              const frames = framesOf(board, letters).slice(1).map(({red, blue, collided}) =>
                  [red.row, red.col, blue.row, blue.col, !!red.dropped, !!blue.dropped, collided]);
              return [text, letters, frames, fewestTilts(board, board.start)];
            })""",
            trials,
        )
        for actual, expected in zip(played, trials, strict=True):
            self.assertEqual(actual, expected)

    def test_replays_the_sequence_and_marks_collisions_and_drops(self):
        self.open(failure("late.cpp", "wrong-marble-moved-back"))
        self.assertEqual(self.text(".diagnosis p"), "Wrong marble moved back")
        self.assertIn("collide", self.texts(".diagnosis p")[1])
        self.assertEqual(self.texts(".pair pre"), ["3", "-1"])
        self.assertEqual(self.text(".copyable pre"), BOARD)
        self.value("void (navigator.clipboard.writeText = (text) => window.copied = text)")
        self.click(".copyable button")
        self.assertEqual(self.value("window.copied"), BOARD)
        self.assertIn("seed 18446744073709551615", self.text("#run"))

        self.click(".step")
        self.assertEqual([self.drawn("red"), self.drawn("blue")], [[1, 1], [1, 2]])
        self.assertEqual(len(self.texts(".collision")), 1)
        self.click(".back")
        self.assertEqual(self.drawn("blue"), [1, 4])
        self.assertEqual(self.texts(".collision"), [])

        animations = self.value(
            "document.querySelector('.step').click(),"
            "document.querySelector('.marble.blue').getAnimations().length"
        )
        self.assertEqual(animations, 1)
        self.click(".play")
        self.wait_until(lambda: self.texts(".drop.won"))
        self.assertIn("Tilt 3, right. Red drops alone.", self.text(".status"))
        self.assertEqual(self.texts(".marble.dropped"), ["R"])
        self.click(".reset")
        self.assertEqual(self.drawn("red"), [1, 2])

    def test_shows_the_evidence_the_parting_and_further_mistakes(self):
        failed = failure("two.cpp", "marbles-overlap")
        failed["evidence"] = ["It failed on 9 boards."]
        failed["diagnosis"] += failed["evidence"]
        frames = [
            {"title": "1 left", "rows": ["#####", "#RB<#", "#####"], "event": "collision"},
            {"title": "it thinks", "rows": ["#####", "#*<<#", "#####"], "event": "same cell"},
        ]
        failed["parting"] = {"letters": "L", "caption": "It parts in tilt 1.", "frames": frames}
        other = {"diagnosis": "It gives up.", "board": BOARD, "expected": "10", "actual": "-1"}
        failed["other_mistakes"] = [{"title": "Nine tilts", **other}, {"title": None, **other}]
        self.open(failed)
        self.assertEqual(self.texts(".diagnosis p")[1:], failed["diagnosis"])
        self.assertEqual(self.texts(".evidence"), failed["evidence"])
        self.assertEqual(self.text(".parting p"), "It parts in tilt 1.")
        self.assertEqual(self.texts(".parting figcaption"), ["collision", "same cell"])
        self.assertEqual(self.texts(".parting .one-cell .marble"), ["R", "B"])
        self.assertEqual(len(self.texts(".parting .chevron")), 3)
        self.assertEqual(self.texts(".other p"), ["Nine tilts", "It gives up.", "It gives up."])
        self.assertEqual(self.texts(".other pre"), ["10", "-1", BOARD] * 2)

    def test_marks_a_suspect_line_within_its_code(self):
        context = {"first_line": 6, "lines": ["int i;", "\tif (a <b>) x;", "}"]}
        suspect = {"line": 7, "certainty": "likely", "reason": "Try `<=`.", "context": context}
        self.open({**failure("slip.cpp", ""), "suspects": [suspect]})
        self.assertEqual(self.texts(".suspects .number"), ["6", "7", "8"])
        self.assertEqual(self.text(".suspects mark"), "7    if (a <b>) x;")
        self.assertEqual(self.text(".suspects code"), "<=")

    def test_offers_nothing_to_play_until_there_is_a_tilt(self):
        crashed = {**failure("a.c", None), "verdict": "RE"}
        crashed["counterexample"]["replay"] = None
        self.open(crashed)
        shown = (
            "[...document.querySelectorAll('.player button')].filter((each) => each.offsetParent)"
        )
        self.assertEqual(self.value(shown + ".map((each) => each.className)").count("play"), 0)
        self.click(".pad .left")
        self.assertEqual(self.value(shown + ".map((each) => each.className)").count("play"), 1)

    def test_marks_the_first_difference_and_its_blanks(self):
        def side(after):
            return {"line": 900, "column": 2, "before": "up\n*", "after": after}

        failed = failure("a.c", None)
        place = {"line": 900, "column": 2, "blanks": True}
        failed["counterexample"]["first_difference"] = {
            **place,
            "expected": side(" *\n"),
            "actual": side(""),
        }
        self.open(failed)
        self.assertEqual(self.texts(".difference .expected .row"), ["899up", "900*·*"])
        self.assertEqual(self.texts(".difference mark"), ["·", "(end of output)"])

    def test_is_played_with_keys_and_buttons(self):
        failed = failure("path.cpp", "")
        failed["counterexample"]["own_replay"] = {"letters": "R?U", "caption": "Its own."}
        self.open(failed)
        self.assertEqual(self.texts(".steps button"), ["Start", "1→✱"])
        self.click(".chooser button:last-child")
        self.assertEqual(self.text(".caption"), "Three tilts win.")

        self.press(DOWN)  # The board has not been clicked, so this is for scrolling.
        self.assertEqual(self.drawn("red"), [1, 2])
        self.click(".player .board")
        self.press(LEFT, DOWN)
        self.assertEqual(self.drawn("red"), [3, 1])
        self.click(".pad .up")
        self.click(".pad .right")
        self.assertEqual([self.drawn("red"), self.drawn("blue")], [[1, 3], [1, 4]])
        self.assertIn("Your own tilts", self.text(".whose"))
        self.press(DOWN, UP)  # The second is too late: the game is over.
        self.assertIn("Tilt 5, down. Blue drops: a loss.", self.text(".status"))

    def test_sorts_and_filters_a_folder_and_leads_into_each_failure(self):
        self.open(
            result("s10", "AC", 1000),
            failure("s9", "Rare", 200),
            failure("s2", "Common", 30),
            failure("s1", "Common", 4),
        )
        self.assertEqual(self.texts(".mistakes li"), ["Common2", "Rare1"])
        self.assertEqual(self.texts("td.name"), ["s9", "s2", "s1", "s10"])
        self.click("th.name button")
        self.assertEqual(self.texts("td.name"), ["s1", "s2", "s9", "s10"])
        self.click("th.boards button")
        self.click("th.boards button")
        self.assertEqual(self.texts("td.boards"), ["1,000", "200", "30", "4"])

        self.click(".mistakes button")
        self.follow("td.name a", "s2")
        self.follow("a[rel=next]", "s1")
        self.follow("a[rel=index]", "1 of 4 solutions accepted")
        self.assertEqual(self.texts("td.name"), ["s2", "s1"])
        self.click(".toolbar button")
        self.assertEqual(len(self.texts("td.name")), 4)

    def test_charts_coverage_in_both_themes_and_on_a_phone(self):
        coverage = {
            "boards": 7,
            "groups": [{"name": "collisions", "covered": 3, "total": 8}],
            "answers": [{"label": "1", "boards": 30}, {"label": "11+", "boards": 10}],
        }
        accepted = {**result("good.py", "AC", 12345), "coverage": coverage}
        self.open(accepted, failure("late.cpp", "Accepts an eleventh tilt"), width=320)
        self.assertTrue(self.fits_the_window())
        self.follow("a[href='#name=late.cpp']", "late.cpp")
        self.assertTrue(self.fits_the_window())
        self.follow("a[rel=next]", "good.py")
        self.assertIn("Accepted on 12,345 boards", self.text(".verdict"))
        self.assertIn("all 40 boards", self.text(".coverage .remark"))
        self.assertIn("sample of 7 boards", self.texts(".coverage .remark")[1])
        self.assertEqual(self.texts(".coverage .bars li"), ["collisions3 of 8"])
        tall, short = self.value(
            "[...document.querySelectorAll('.columns .bar')].map((bar) => bar.offsetWidth)"
        )
        self.assertAlmostEqual(tall / short, 3, delta=0.1)

        background = "getComputedStyle(document.body).backgroundColor"
        before = self.value(background)
        self.click("#theme")
        self.assertNotEqual(self.value(background), before)

    def test_says_when_a_run_was_interrupted_or_strict_or_met_bad_cases(self):
        warned = {**result("lucky.c", "AC", 7), "failed": True}
        self.open(warned, interrupted=True, bad_cases=[{"file": "a.ans", "message": "it says 2"}])
        interrupted, bad_case = self.texts("body > .banner")
        self.assertIn("interrupted", interrupted)
        self.assertEqual(bad_case, "Bad case a.ans: it says 2")
        self.assertIn("a warning fails it", self.text(".verdict"))

    def test_links_by_name_and_says_when_one_is_not_there(self):
        results = result("a.c", "AC", 1), result("김 #1.c", "AC", 1)
        self.open(*results, address="#name=%EA%B9%80%20%231.c")
        self.assertEqual(self.text("h1"), "김 #1.c")
        self.open(*results, address="#name=gone.c")
        self.assertEqual(self.texts(".banner"), ["This report has no result for gone.c."])

    def test_counts_and_filters_what_fails_under_strict(self):
        warned = {**result("lucky.c", "AC", 7), "failed": True}
        self.open(
            warned,
            result("good.c", "AC", 7),
            failure("bad.c", ""),
            skipped=[{"name": "a.md", "reason": "a post"}],
        )
        self.assertEqual(self.text("h1"), "1 of 3 solutions accepted")
        self.click(".summary [data-verdict=failed] button")
        self.assertEqual(self.texts("td.name"), ["bad.c", "lucky.c"])
        self.assertEqual(self.texts(".left-out li"), ["a.md: a post"])

    def test_keeps_order_filter_theme_and_place(self):
        self.open(*(failure(f"s{n}", "Odd" if n % 2 else "Even") for n in range(120)))
        for selector in "th.name button", "th.name button", ".mistakes button", "#theme":
            self.click(selector)
        state = self.texts("td.name"), self.value("document.documentElement.className")
        self.browser.refresh()
        self.assertEqual(
            (self.texts("td.name"), self.value("document.documentElement.className")), state
        )
        self.value("document.querySelector('tr:nth-child(40) a').scrollIntoView({block: 'center'})")
        place = self.value("window.scrollY")
        self.follow("tr:nth-child(40) a", "s40")
        self.follow("a[rel=index]", "0 of 120 solutions accepted")
        self.assertGreater(place, 500)
        self.assertAlmostEqual(self.value("window.scrollY"), place, delta=2)

    def test_gives_no_tick_to_a_win_past_the_limit(self):
        late = failure("late.cpp", "eleventh-tilt")
        late["counterexample"]["replay"]["letters"] = "L" * 9 + "DR"
        self.open(late)
        self.assertEqual(self.text(".steps button:last-child"), "11→✕")
        self.open(late, variant="unbounded")
        self.assertEqual(self.text(".steps button:last-child"), "11→✓")

    def test_shows_markup_as_text_and_invisible_characters_as_escapes(self):
        markup = "</script><!--<img src=x>&amp;"
        failed = failure("구슬" + markup + "\u200b\x1b", markup)
        failed.update(message=markup, reproduce=markup, diagnosis=[markup])
        failed["warnings"] = [{"kind": markup, "message": markup}]
        actual = markup + "\r" + "x" * 5000
        failed["counterexample"].update(stderr=markup, cause=markup, actual=actual)
        self.open(failed, result("other", "CE", 0))
        self.assertEqual(self.texts("img"), [])
        self.follow("td.name a", "구슬" + markup + "\\u200B\\x1B")
        self.assertEqual(self.texts("img"), [])
        shown = self.text(".actual pre")
        self.assertIn(markup + "\\rxxx", shown)
        self.assertIn("more characters", shown)
        self.assertNotIn("x" * 2001, shown)
        self.click(".actual .more")
        self.assertIn("x" * 5000, self.text(".actual pre"))
        self.assertTrue(self.fits_the_window())


if __name__ == "__main__":
    main()
