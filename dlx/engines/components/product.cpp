#include "engines/components/product.hpp"

#include <queue>

namespace dlx::detail {
namespace {

/// A way through the rankings so far: one through those before the last, and a place in that.
struct Way {
  Total total = 0;
  std::size_t before = 0;
  std::size_t place = 0;

  bool operator>(const Way& other) const { return total > other.total; }
};

std::vector<Way> cheapest_extensions(std::span<const Way> ways,
                                     std::span<const Piece::Ranked> ranking, std::size_t places) {
  std::priority_queue<Way, std::vector<Way>, std::greater<>> next;
  const auto consider = [&](std::size_t before, std::size_t place) {
    if (before < ways.size() && place < ranking.size())
      next.push({ways[before].total + ranking[place].total, before, place});
  };
  std::vector<Way> extensions;
  for (consider(0, 0); !next.empty() && extensions.size() < places;) {
    const Way way = extensions.emplace_back(next.top());
    next.pop();
    consider(way.before, way.place + 1);
    if (way.place == 0) consider(way.before + 1, 0);
  }
  return extensions;
}

}  // namespace

void for_cheapest_unions(Context& context, std::span<const std::vector<Piece::Ranked>> rankings,
                         std::size_t places, const std::function<bool(Cover)>& show) {
  Ticker tick(context);
  std::vector<std::vector<Way>> levels{{Way{}}};
  for (const auto& ranking : rankings) {
    levels.push_back(cheapest_extensions(levels.back(), ranking, places));
    tick(levels.back().size());
  }
  for (std::size_t last = 0; last < levels.back().size(); ++last) {
    Cover cover;
    for (std::size_t level = rankings.size(), at = last; level > 0; --level) {
      const Way& way = levels[level][at];
      const Cover& part = rankings[level - 1][way.place].cover;
      cover.insert(cover.end(), part.begin(), part.end());
      at = way.before;
    }
    tick(cover.size());
    if (!show(std::move(cover))) return;
  }
}

}  // namespace dlx::detail
