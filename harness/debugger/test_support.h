// For the tests of edits and probes: small sources, built and parsed by the real front ends.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/debugger/edits/edits.h"
#include "harness/source/front_ends/parse.h"
#include "harness/support/errors.h"

namespace tiltjudge::debugger {

class WithSource : public ::testing::Test {
 protected:
  WithSource() { setenv("XDG_CACHE_HOME", TILTJUDGE_TEST_CACHE, 1); }

  /// Skips the test and returns false if the language or its front end is missing.
  bool load(const std::string& language, const std::string& text) {
    tree.reset();
    try {
      run::Build built = run::build("solution", {.language = language, .text = text});
      if (const auto* error = std::get_if<run::CompileError>(&built)) {
        ADD_FAILURE() << error->words;
        return false;
      }
      program = std::move(std::get<std::unique_ptr<run::Program>>(built));
      tree = source::parse(*program, text);
    } catch (const InputError&) {
      program.reset();
    }
    if (!tree) [&] { GTEST_SKIP() << "needs the front end of " << language; }();
    if (tree) sites.emplace(*tree);
    return tree != nullptr;
  }

  std::vector<Edit> edits_by(EditKind* kind) const {
    const NamedKind named = *std::ranges::find(all_edit_kinds(), kind, &NamedKind::offer);
    return offers_of(*tree, sites.value(), {&named, 1}, answers);
  }

  /// What one kind of edit makes of the source.
  std::vector<std::string> edited_by(EditKind* kind) const {
    std::vector<std::string> texts;
    for (const Edit& edit : edits_by(kind)) texts.push_back(patched(tree->text, edit.patches));
    return texts;
  }

  /// The source has `before` once. Among the edits is the one that makes that `after`, and none
  /// that brings in a `never`.
  void expect_edit(EditKind* kind, const std::string& language, const std::string& text,
                   const std::string& before, const std::string& after,
                   const std::string& never = "") {
    if (!load(language, text)) return;
    const std::vector<std::string> texts = edited_by(kind);
    EXPECT_THAT(texts, ::testing::Contains(
                           std::string(text).replace(text.find(before), before.size(), after)));
    if (!never.empty()) {
      EXPECT_THAT(texts, ::testing::Each(::testing::Not(::testing::HasSubstr(never))));
    }
  }

  std::vector<std::string> answers;
  std::unique_ptr<run::Program> program;
  std::unique_ptr<Tree> tree;
  std::optional<Sites> sites;
};

}  // namespace tiltjudge::debugger
