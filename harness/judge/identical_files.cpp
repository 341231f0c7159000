#include "harness/judge/identical_files.h"

#include <map>

#include "harness/run/build/digest.h"
#include "harness/run/cold/causes.h"
#include "harness/support/errors.h"
#include "harness/support/files.h"

namespace tiltjudge {
namespace {

constexpr std::size_t kLargestCompared = 16 << 20;

/// Compilers and stack traces speak of a file by its name.
class Renaming {
 public:
  Renaming(const fs::path& from, const fs::path& to) : from_(from.filename()), to_(to.filename()) {}

  void apply(std::string& text) const { text = run::with_users_name(text, "", from_, to_); }

  void apply(Message& message) const {
    std::vector<Message::Argument> arguments = message.arguments();
    for (Message::Argument& argument : arguments) {
      if (auto* text = std::get_if<std::string>(&argument.value)) apply(*text);
      if (auto* inner = std::get_if<Messages>(&argument.value)) apply(*inner);
    }
    message = {message.id(), std::move(arguments)};
  }

  void apply(Messages& messages) const {
    for (Message& message : messages) apply(message);
  }

 private:
  std::string from_;
  std::string to_;
};

}  // namespace

std::vector<std::size_t> first_identical(std::span<const Submission> files) {
  std::map<std::string, std::size_t> firsts;
  std::vector<std::size_t> originals;
  for (const Submission& submission : files) {
    const fs::path& file = submission.file;
    const std::size_t index = originals.size();
    try {
      // A name with no extension could be any word of a message, and so cannot be replaced.
      const bool may_pair = files.size() > 1 && file.has_extension() && !submission.text &&
                            submission.attachments.empty() && submission.companions.empty() &&
                            submission.obstacle.empty();
      const std::string key =
          may_pair ? run::sha256(read_small_file(file, kLargestCompared)) + submission.variant
                   : std::to_string(index);
      originals.push_back(firsts.emplace(key + file.extension().native(), index).first->second);
    } catch (const InputError&) {
      originals.push_back(index);  // Building it will say what is the matter.
    }
  }
  return originals;
}

Result result_of_copy(const Result& judged, const Submission& copy) {
  const Renaming renaming(judged.path(), copy.file);
  Result result = judged;
  result.name = copy.name;
  result.identity.file = copy.file == copy.name ? "" : copy.file;
  result.identity.same_as = judged.name;
  result.seconds = 0;
  renaming.apply(result.message);
  renaming.apply(result.diagnosis.findings);
  for (OtherMistake& other : result.diagnosis.others) renaming.apply(other.what);
  for (Warning& warning : result.warnings) renaming.apply(warning.message);
  renaming.apply(result.runs.notes);
  if (result.counterexample) {
    renaming.apply(result.counterexample->failure.errors);
    renaming.apply(result.counterexample->failure.cause);
  }
  return result;
}

}  // namespace tiltjudge
