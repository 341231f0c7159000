// Runs one command, and turns what it throws into a message and an exit status.
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "harness/cli/commands.h"
#include "harness/report/catalogue/catalogue.h"
#include "harness/report/terminal/labels.h"
#include "harness/support/display.h"
#include "harness/support/errors.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge::cli {
namespace {

constexpr std::size_t kMostLines = 40;

ExitStatus complain(const std::string& message, ExitStatus status) {
  std::cout.flush();
  const std::size_t end = std::min(message.find('\n'), message.size() - 1);
  std::cerr << "tiltjudge: " << visible_line(message.substr(0, message.find('\n'))) << '\n'
            << behind_bar(message.substr(end + 1), kMostLines);
  return status;
}

ExitStatus run(int argc, const char* const* argv) try {
  // Commands with something to clean up replace this with `catch_interrupts`.
  std::signal(SIGINT, [](int) { _exit(kInterrupted); });
  std::ios::sync_with_stdio(false);
  const Command command = parse_command_line(argc, argv);
  const ExitStatus status = std::visit([](const auto& chosen) { return execute(chosen); }, command);
  if (std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  return complain(say("error.standard-output"), std::max(status, kBadInput));
} catch (const Interrupted&) {
  return complain(say("error.interrupted"), kInterrupted);
} catch (const InputError& error) {
  return complain(words_for(error.message()), kBadInput);
} catch (const BoardError& error) {
  return complain(words_for(outside(error.what())), kBadInput);
} catch (const std::exception& error) {
  return complain(say("stop.harness", {{"cause", message_of(error)}}), kHarnessFault);
}

}  // namespace
}  // namespace tiltjudge::cli

int main(int argc, char** argv) { return tiltjudge::cli::run(argc, argv); }
