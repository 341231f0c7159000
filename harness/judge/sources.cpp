#include "harness/judge/sources.h"

#include <algorithm>

#include "harness/boards/enumerate.h"
#include "harness/boards/portfolio.h"

namespace tiltjudge {
namespace {

/// Shards share the first blocks board by board, which is even however few boards are run, and
/// later ones whole, so that none generates boards only to drop them.
constexpr std::uint64_t kSharedBlocks = 16;

std::uint64_t blocks_for(std::uint64_t boards) {
  return boards / kBlockSize + (boards % kBlockSize != 0 ? 1 : 0);
}

}  // namespace

Source listed_boards(std::vector<Case> cases) {
  const std::uint64_t parts = blocks_for(cases.size());
  return {parts, [cases = std::move(cases)](std::uint64_t part) {
            const auto rest = std::span(cases).subspan(part * kBlockSize);
            return std::vector(rest.begin(), rest.begin() + std::min(rest.size(), kBlockSize));
          }};
}

Source fuzzed_boards(std::uint64_t seed, Variant variant, std::optional<std::uint64_t> boards,
                     Shard shard) {
  const std::uint64_t end = boards.value_or(UINT64_MAX);
  return {blocks_for(end), [=](std::uint64_t block) -> std::vector<Case> {
            if (block >= kSharedBlocks && !shard.owns(block)) return {};
            const std::uint64_t first = block * kBlockSize;
            std::vector<Case> cases = aimed_block(seed, variant, block);
            cases.resize(std::min<std::uint64_t>(cases.size(), end - first));
            return block < kSharedBlocks ? shard.share_of(std::move(cases), first) : cases;
          }};
}

Source all_boards(int most_cells, Shard shard) {
  const Enumeration enumeration(most_cells);
  return {enumeration.parts(), [=](std::uint64_t part) {
            std::vector<Case> cases;
            if (!shard.owns(part)) return cases;
            const std::vector<Board> boards = enumeration.part(part);
            cases.reserve(boards.size());
            for (const Board& board : boards) cases.push_back(solved(board));
            return cases;
          }};
}

Source answered_by_reference(Source source) {
  source.part = [part = std::move(source.part)](std::uint64_t index) {
    std::vector<Case> cases = part(index);
    for (Case& item : cases) item = solved(item.board);
    return cases;
  };
  return source;
}

}  // namespace tiltjudge
