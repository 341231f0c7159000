"""The pages of `grade` in a browser."""

import re

from browser import main
from report_pages import ReportPage, failure


class ClassPage(ReportPage):
    def test_shows_a_class_in_korean_on_a_phone(self):
        def row(student, other):
            group = {"name": "기본", "points": 20, "most": 30, "passed": 5, "cases": 8}
            grade = {"student": student, "score": 20, "groups": [group], "attempts": 2}
            failed = {**failure("a.c", "no-limit"), "diagnosis": ["제한이 없습니다."]}
            failed["counterexample"]["replay"]["caption"] = "세 번."
            return {**failed, **grade, "identical_to": [other]}

        self.open(row("김", "이"), row("이", "김"), command="grade", korean=True, width=320)
        self.assertEqual(self.texts(".groups .names"), ["김이", "김이"])
        for link, heading in (".groups a", "김"), ("a[rel=index]", "학생 2명 중 0명이 맞았습니다"):
            self.follow(link, heading)
            self.assertTrue(self.fits_the_window())
            self.assertEqual(
                re.findall("[A-Za-z][a-z]+ [a-z]+", self.value("document.body.innerText")), []
            )


if __name__ == "__main__":
    main()
