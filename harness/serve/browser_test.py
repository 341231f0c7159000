"""The page of `serve` in a browser, against a real server."""

import re
import tempfile
from pathlib import Path

from browser import CONTROL, ENTER, PROGRAM, TAB, BrowserTest, main, webdriver
from client import HANG, PROGRAMS, Server

RIGHT = (PROGRAMS / "accepted/bfs.c").read_text()
WRONG = RIGHT.replace("*behind -=", "*behind +=")
ENDLESS = "--jobs", "1", "--time-limit", "600"


class ServedPage(BrowserTest):
    def open(self, *options, query=""):
        self.server = Server(PROGRAM, "--seed", "1", "--boards", "200", *options)
        self.addCleanup(self.server.close)
        self.browser.get(self.server.address + query)

    def paste(self, selector, text):
        self.browser.execute_script(
            "const box = document.querySelector(arguments[0]); box.value = arguments[1];"
            "box.dispatchEvent(new Event('input', {bubbles: true}));",
            selector,
            text,
        )

    def code(self):
        return self.value("document.getElementById('code').value")

    def judge(self, code, until):
        self.paste("#code", code)
        self.click("#judge")
        self.wait_for_status(until)

    def wait_for_status(self, words):
        self.wait_until(lambda: words in self.text("#status"))

    def wait_for_verdict(self, code):
        self.wait_until(
            lambda: self.texts(".heading .badge") == [code]
            and self.value("document.getElementById('cancel').hidden")
        )

    def tab_to(self, selector):
        for _ in range(40):
            if self.value("document.activeElement.matches(arguments[0])", selector):
                return
            self.press(TAB)
        self.fail("the keyboard does not reach " + selector)

    def new_tab(self):
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.browser.get(self.server.address)
        return first

    def close_tab(self, other):
        self.browser.close()
        self.browser.switch_to.window(other)

    def test_goes_from_a_wrong_solution_to_an_accepted_fix_by_the_keyboard_alone(self):
        self.open()
        self.tab_to("#code")
        self.paste("#code", WRONG)
        self.browser.execute_script(
            "window.seen = new Set(); new MutationObserver(() => seen.add(['.board', "
            "'.diagnosis', '.suspects']"
            ".filter((part) => "
            "document.querySelector(part)).join())).observe(document.body, {childList: "
            "true, subtree: true});"
        )
        webdriver.ActionChains(self.browser).key_down(CONTROL).send_keys(ENTER).key_up(
            CONTROL
        ).perform()
        self.wait_for_verdict("WA")
        self.assertIn(".board", self.value("[...seen]"), "the board comes before its cause")
        self.assertEqual(self.text(".why .suspects u"), "+=")
        self.browser.refresh()
        self.assertEqual((self.code(), self.texts(".heading .badge")), (WRONG, ["WA"]))
        self.tab_to(".apply")
        self.press(ENTER)
        self.wait_for_verdict("AC")
        self.assertEqual(self.code(), RIGHT)
        self.click("#undo")
        self.assertEqual(self.code(), WRONG)
        foreign = (
            "performance.getEntriesByType('resource').filter(({name}) => "
            "!name.startsWith(arguments[0]))"
        )
        self.assertEqual(self.value(foreign, self.server.address), [])

    def test_takes_a_file_an_input_and_another_problem(self):
        self.open("--no-suspects")
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "풀이.c"
            file.write_bytes(("// 구슬\n" + RIGHT).replace("\n", "\r\n").encode("cp949"))
            self.value("document.querySelector('[type=file]').hidden = false")
            self.browser.find_element("css selector", "[type=file]").send_keys(str(file))
            self.wait_until(lambda: self.code() == "// 구슬\n" + RIGHT)
        self.click("summary")
        self.paste("#input", "3 5\n#####\n#B0R#\n#####")
        self.click("#try")
        self.wait_for_status("input:3")
        self.paste("#input", "3 5\n#####\n#BOR#\n#####")
        self.click("#try")
        self.wait_for_verdict("AC")
        self.assertEqual(self.texts(".pair pre"), ["1", "1"])

        squares = "for n in range(int(input()) * 50):\n    print(n * n)\n"
        self.browser.execute_script(
            "const dataTransfer = new DataTransfer(); dataTransfer.items.add(new "
            "File([arguments[0]], 'a.py'));"
            "document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: "
            "true, cancelable: true}));",
            squares.replace("n * n", "n * n % 90000"),
        )
        self.wait_until(lambda: "90000" in self.code())
        for selector, text in ("#problem", "other"), ("#reference", squares), ("#sample-1", "7"):
            self.paste(selector, text)
        self.click("#judge")
        self.wait_for_verdict("WA")
        self.assertIn("line 301, column 1", self.text(".difference"))

    def test_speaks_korean_on_a_phone_in_the_dark(self):
        self.open("--no-suspects")
        self.judge(RIGHT.replace("< kLimit", "<= kLimit"), "Finished")
        self.click("#theme")
        self.click("#run a")
        self.wait_until(lambda: self.texts(".mistake") == ["11번째 기울이기를 인정함"])
        self.assertTrue(self.value("document.documentElement.classList.contains('dark')"))
        self.assertEqual(
            re.findall(
                "[a-z]+[ /-][a-z]+", self.value("document.querySelector('#result').innerText")
            ),
            [],
        )
        # The page refuses to be framed, and no window is as narrow as a phone, so its body is.
        self.addCleanup(self.browser.set_window_size, 1200, 1000)
        self.browser.set_window_size(500, 900)
        self.value("document.body.style.cssText = 'width: 320px; margin: 0'")
        self.assertLessEqual(
            self.value(
                "Math.max(...[...document.querySelectorAll('main *')].map((each) => "
                "each.getBoundingClientRect().right))"
            ),
            320,
        )

    def test_keeps_output_as_text_and_runs_no_other_script(self):
        self.open("--no-suspects")
        markup = "</script><img src=x onerror=alert(1)>"
        self.judge(f'#include <stdio.h>\nint main(void) {{ puts("{markup}"); }}\n', "Finished")
        self.assertIn(markup, self.text(".actual"))
        self.assertEqual(self.texts("img"), [])
        self.browser.execute_script(
            "window.refused = []; document.addEventListener('securitypolicyviolation', "
            "(event) => refused.push(event.effectiveDirective));"
            "const script = document.createElement('script'); script.append('window.ran = true');"
            "try { document.body.append(script); } catch {} new Image().src = 'picture';"
        )
        self.wait_until(lambda: "img-src" in self.value("refused"))
        self.assertIsNone(self.value("window.ran"))

    def test_refuses_another_secret_host_or_origin(self):
        self.open()
        address = self.server.address
        for wrong, words in (address[:-2] + "/", "lacks the server's secret"), (
            address.replace("127.0.0.1", "other.localhost"),
            "that name",
        ):
            self.browser.get(wrong)
            self.assertIn(words, self.text("body"))
        self.browser.get(
            f"data:text/html,<form method=post action={address}jobs><button>Go</button></form>"
        )
        self.click("button")
        self.wait_until(lambda: "other sites" in "".join(self.texts("body")))

    def test_shows_its_place_in_a_queue_that_has_an_end(self):
        self.open(*ENDLESS, "--max-queue", "1")
        self.judge("//" + "x" * (1 << 20), "too large")
        self.judge(HANG, "Judging")
        first = self.new_tab()
        self.assertEqual((self.code(), self.text("#result")), ("", ""))
        self.judge(RIGHT, "number 1 in the queue")
        second = self.new_tab()
        self.judge(RIGHT, "queue is full")
        self.close_tab(first)
        self.browser.refresh()
        self.wait_for_status("Judging")
        self.click("#cancel")
        self.wait_for_status("Cancelled")
        self.close_tab(second)
        self.wait_for_verdict("AC")

    def test_stops_the_work_of_a_closed_tab(self):
        self.open(*ENDLESS)
        first = self.new_tab()
        self.judge(HANG, "stored cases")
        self.assertNotEqual(self.server.workers(), [])
        self.close_tab(first)
        self.wait_until(lambda: self.server.workers() == [])

    def test_says_when_time_is_up_a_result_is_gone_or_the_server_has_ended(self):
        self.open(*ENDLESS, "--max-seconds", "1", "--max-results", "1")
        self.judge(HANG, "Stopped after 1 s")
        job = self.value("recall('job')")
        self.server.finish(self.server.add("what is this", language=""))
        self.value("remember('job', arguments[0])", {**job, "isOver": False})
        self.browser.refresh()
        self.wait_for_status("no longer kept")
        self.server.stop()
        self.judge(RIGHT, "does not answer")


if __name__ == "__main__":
    main()
