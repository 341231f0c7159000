"""The pages of `grade` in a browser."""

import re

from browser import main
from report_pages import BOARD, ReportPage, failure, result


def student(name, mistake=None, **more):
    judged = failure(f"{name}.c", mistake) if mistake else result(f"{name}.c", "AC", 9)
    return {**judged, "student": name, "score": 0, "groups": [], "attempts": 1, **more}


def group(name, points, most, *shares):
    return {
        **{"name": name, "points": points, "most": most, "passed": 5, "cases": 8},
        "shares": [{"of": "맞힘", "passed": passed, "all": cases} for passed, cases in shares],
        "lost_on": {"verdict": "WA", "input": BOARD, "expected": "3", "actual": "-1"},
    }


class ClassPage(ReportPage):
    def test_counts_each_student_once_with_the_commonest_mistake_first(self):
        rare = [student(f"r{n}", f"rare-{n}") for n in range(10)]
        common = [student(name, "no-limit", mistake_title="No limit") for name in "abc"]
        others = [student("ok"), student("unjudged", verdict="ERROR", score=None, message="no gcc")]
        self.open(*rare, *others, *common, command="grade", roster={"absent": ["away"]})
        self.assertEqual(
            self.texts(".outcomes .answer"), ["The commonest mistake, made by 3 of 15: No limit"]
        )
        counts = self.texts(".outcomes > ul > li > details > summary .figure")
        self.assertEqual(counts, ["3", *["1"] * 7, "3", "1", "1"])
        self.assertEqual(
            self.texts(".attention li, .attention .names"), ["unjudged: no gcc", "away"]
        )

    def test_shows_how_the_points_add_up(self):
        groups = [group("one", 26, 60, (2, 3), (2, 3)), group("two", 20, 40, (1, 2))]
        self.open(student("kim", "no-limit", score=46, groups=groups), command="feedback")
        self.assertEqual(
            self.texts(".score .working"),
            ["60 × 2/3 × 2/3 = 26.66, rounded down to 26", "40 × 1/2 = 20", "Score: 26 + 20 = 46"],
        )
        self.assertEqual(self.texts(".lost .input pre"), [BOARD.strip()] * 2)

    def test_shows_a_class_in_korean_on_a_phone(self):
        def row(name, other):
            groups = [group("기본", 20, 30, (2, 3))]
            failed = student(name, "no-limit", groups=groups, identical_to=[other], attempts=2)
            failed["counterexample"]["replay"]["caption"] = "세 번."
            return {**failed, "diagnosis": ["제한이 없습니다."], "mistake_title": "제한 없음"}

        self.open(row("김", "이"), row("이", "김"), command="grade", korean=True, width=320)
        self.assertEqual(self.texts(".sets li li"), ["김 김.c", "이 이.c"])
        for link, heading in (".sets a", "김"), ("a[rel=index]", "학생 2명 중 0명이 맞았습니다"):
            self.follow(link, heading)
            self.assertTrue(self.fits_the_window())
            self.assertEqual(
                re.findall("[A-Za-z][a-z]+ [a-z]+", self.value("document.body.innerText")), []
            )


if __name__ == "__main__":
    main()
