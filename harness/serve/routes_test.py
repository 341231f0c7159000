"""routes_test.py PROGRAM [TEST...]: what `serve` does with requests that no browser would send."""

import json
import socket
import subprocess
import sys
import time
import unittest

from client import HANG, PROGRAMS, Server

PROGRAM = sys.argv.pop(1)
RIGHT = (PROGRAMS / "accepted/bfs.c").read_text()
QUICK = "--seed", "1", "--boards", "0", "--no-suspects"


def eventually(condition):
    end = time.monotonic() + 60
    while not condition():
        if time.monotonic() > end:
            return False
        time.sleep(0.05)
    return True


class Routes(unittest.TestCase):
    def start(self, *options):
        server = Server(PROGRAM, *QUICK, *options)
        self.addCleanup(server.close)
        return server

    def start_hang(self, server):
        job = server.add(HANG)
        self.assertTrue(eventually(lambda: server.look(job) and len(server.workers()) > 1))
        return job

    def test_every_route_needs_the_secret_the_host_and_the_origin(self):
        server = self.start()
        job = "jobs/" + server.add(RIGHT)["id"]
        for method, path in (
            ("GET", ""),
            ("POST", "text"),
            ("POST", "jobs"),
            ("GET", job),
            ("DELETE", job),
        ):
            for target, headers in (
                ("/" + path, {}),
                ("/" + "0" * 32 + "/" + path, {}),
                (path, {"Host": "other.example"}),
                (path, {"Origin": "http://other.example"}),
                (path, {"Origin": "null"}),
            ):
                self.assertEqual(
                    server.send(method, target, None, headers)[0].status,
                    403,
                    (method, target, headers),
                )
        for path in "jobs", "jobs/", "../../etc/passwd", "a" * 8000:
            self.assertEqual(server.send("GET", path)[0].status, 404)
        self.assertIn(
            "frame-ancestors 'none'", server.send("GET", "")[0].headers["Content-Security-Policy"]
        )

    def test_a_body_is_refused_before_it_is_read(self):
        server = self.start()
        for header, status in (
            ("Content-Length: 99999999999", 413),
            ("Transfer-Encoding: chunked", 411),
            ("Content-Encoding: gzip\r\nContent-Length: 9", 411),
            ("X: y", 411),
        ):
            with socket.create_connection(("127.0.0.1", server.parts.port)) as connection:
                start = f"POST {server.parts.path}jobs HTTP/1.1\r\nHost: localhost"
                connection.sendall(f"{start}\r\n{header}\r\n\r\n".encode())
                self.assertEqual(int(connection.recv(12)[9:]), status, header)

    def test_ranges_do_not_multiply_an_answer(self):
        server = self.start()
        ranges = {"Range": "bytes=0-" + ",0-" * 500}
        self.assertEqual(server.send("GET", "", None, ranges)[1], server.send("GET", "")[1])

    def test_a_request_names_no_path_and_a_bad_one_is_told_why(self):
        server = self.start()
        for more, words in (
            ({"path": "/etc/passwd"}, '"path"'),
            ({"problem": "../examples"}, '"problem"'),
            ({"language": "executable"}, '"language"'),
            ({"input": 5}, '"input"'),
            ({"problem": "other"}, "accepted solution"),
            ({"problem": "other", "reference": "x", "samples": ["1"] * 11}, "At most 10"),
        ):
            answer = server.add(RIGHT, **more)
            self.assertEqual(answer["status"], 400)
            self.assertIn(words, answer["error"])
        self.assertEqual(server.send("POST", "jobs", b"[" * 500_000)[0].status, 400)
        self.assertIn("Choose it", server.judge("what is this", language="")["error"])

    def test_a_solution_reads_nothing_of_the_server_or_of_others(self):
        server = self.start()
        (server.folder / "answers.h").write_text("#error the teacher's\n")
        included = server.judge(f'#include "{server.folder}/answers.h"\n' + RIGHT)["report"][
            "results"
        ][0]
        self.assertEqual(included["verdict"], "CE")
        self.assertNotIn("teacher's", included["message"])
        lister = (
            f"#include <dirent.h>\n#include <stdio.h>\nint main(void) {{ "
            f'puts(opendir("{server.folder}") ? "open" : "shut"); }}\n'
        )
        self.assertEqual(
            server.judge(lister, input="#####\n#RBO#\n#####")["trials"][0]["actual"], "shut"
        )

    def test_the_teachers_problem_is_judged_without_showing_where_it_is(self):
        folder = PROGRAMS.parents[1] / "examples/best-stretch"
        server = self.start("--problem", str(folder))
        found = server.judge("int main(void) {}\n")
        self.assertEqual(found["report"]["results"][0]["verdict"], "WA")
        self.assertEqual(found["report"]["problem"], "best-stretch")
        for path in folder.parent, server.folder:
            self.assertNotIn(str(path), json.dumps(found))

    def test_an_address_that_floods_the_queue_loses_its_places_to_others(self):
        server = self.start("--jobs", "1", "--max-queue", "3", "--time-limit", "600")
        running = self.start_hang(server)
        flood = [server.add(HANG) for _ in range(4)]
        self.assertEqual(flood[3]["status"], 503)
        other = server.add(RIGHT, source="127.0.0.2")
        self.assertEqual(
            [server.look(job)["place"] for job in (flood[0], other, flood[1])], [1, 2, 3]
        )
        self.assertEqual(server.look(flood[2])["state"], "refused")
        self.assertEqual(server.look(running)["state"], "running")

    def test_ctrl_c_leaves_nothing_behind(self):
        server = self.start("--time-limit", "600")
        self.start_hang(server)
        self.assertEqual(server.stop(), 130)
        self.assertEqual(server.workers(), [])
        self.assertEqual(list(server.folder.iterdir()), [])

    def test_no_solution_outlives_a_server_that_is_killed(self):
        server = self.start("--time-limit", "600")
        self.start_hang(server)
        server.process.kill()
        self.assertTrue(eventually(lambda: server.workers() == []))

    def test_it_does_not_start_without_a_sandbox_a_port_or_a_sound_problem(self):
        taken = str(self.start().parts.port)
        for options, words in (
            (["--no-sandbox"], "never runs without"),
            (["--port", taken], "in use"),
            (["--problem", "/nowhere"], "/nowhere"),
        ):
            ran = subprocess.run(
                [PROGRAM, "serve", "--locale", "en", *options],
                capture_output=True,
                text=True,
                timeout=60,
            )
            self.assertEqual((ran.returncode, ran.stdout), (2, ""))
            self.assertIn(words, ran.stderr)


if __name__ == "__main__":
    unittest.main()
