#include "harness/problems/puzzle/boards.h"

#include <algorithm>

#include "harness/problems/puzzle/answers.h"
#include "harness/problems/puzzle/generate/enumerate.h"
#include "harness/problems/puzzle/generate/portfolio.h"
#include "tiltjudge/board_reader.h"

namespace tiltjudge {
namespace {

static_assert(kBlockSize == kPartSize);

/// Shards share the first blocks board by board, which is even however few boards are run, and
/// later ones whole, so that none generates boards only to drop them.
constexpr std::uint64_t kSharedBlocks = 16;

std::vector<Case> share_of_block(const Generation& request, Variant variant, std::uint64_t block) {
  if (block >= kSharedBlocks && !request.shard.owns(block)) return {};
  const std::uint64_t first = block * kBlockSize;
  std::vector<Case> cases = aimed_block(request.seed, variant, block);
  cases.resize(std::min<std::uint64_t>(cases.size(), request.count.value_or(UINT64_MAX) - first));
  if (block < kSharedBlocks) return request.shard.share_of(std::move(cases), first);
  return cases;
}

}  // namespace

bool Boards::is_right(std::size_t index, std::string_view output) const {
  return tiltjudge::is_right(output, cases_[index], variant_);
}

Message Boards::why_wrong(std::size_t index, std::string_view output) const {
  return tiltjudge::why_wrong(output, cases_[index], variant_);
}

std::optional<Difference> Boards::first_difference(std::size_t index,
                                                   std::string_view output) const {
  const int number = expected_number(cases_[index].fewest, variant_);
  const bool has_letters = variant_ == Variant::kPath && number != kImpossible;
  if (has_letters && leading_number(output) == number) return std::nullopt;
  const std::string answer =
      has_letters ? expected_output(cases_[index].board, variant_) : std::to_string(number) + '\n';
  const std::optional<TokenPair> tokens = first_unlike_tokens(output, answer);
  return tokens ? std::optional(difference_at(output, answer, *tokens)) : std::nullopt;
}

std::span<const Case> cases_of(Batch batch) {
  return dynamic_cast<const Boards&>(batch.inputs()).cases().subspan(batch.offset(), batch.size());
}

Case case_of(const std::string& input) { return solved(parse_board(input)); }

Source fuzzed_boards(const Generation& request, Variant variant) {
  return {parts_for(request.count.value_or(UINT64_MAX)),
          [=](std::uint64_t block) {
            std::vector<Case> cases = share_of_block(request, variant, block);
            if (request.answered_by_reference) {
              for (Case& item : cases) item = solved(item.board);
            }
            return std::make_unique<Boards>(std::move(cases), variant);
          },
          kSharedBlocks};
}

Source all_boards(int most_cells, Variant variant, Shard shard) {
  const Enumeration enumeration(most_cells);
  return {enumeration.parts(), [=](std::uint64_t part) {
            const auto boards = shard.owns(part) ? enumeration.part(part) : std::vector<Board>();
            std::vector<Case> cases;
            cases.reserve(boards.size());
            for (const Board& board : boards) cases.push_back(solved(board));
            return std::make_unique<Boards>(std::move(cases), variant);
          }};
}

}  // namespace tiltjudge
