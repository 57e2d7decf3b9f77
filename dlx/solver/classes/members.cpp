#include "solver/classes/members.hpp"

#include <algorithm>
#include <numeric>

namespace dlx::detail {

std::optional<Members> Members::of(Context& context, std::vector<Permutation> generators,
                                   std::size_t option_count, std::size_t most) {
  Ticker tick(context);
  Members group;
  group.generators_ = std::move(generators);
  Permutation product(option_count);
  std::iota(product.begin(), product.end(), 0);
  std::vector<const Permutation*> waiting{&*group.members_.insert(product).first};
  while (!waiting.empty()) {
    const Permutation& member = *waiting.back();
    waiting.pop_back();
    for (const Permutation& generator : group.generators_) {
      tick(option_count);
      for (std::size_t i = 0; i < option_count; ++i) product[i] = generator[member[i]];
      if (const auto [kept, is_new] = group.members_.insert(product); is_new)
        waiting.push_back(&*kept);
      if (group.order() > most) return std::nullopt;
    }
  }
  return group;
}

std::vector<Members::Conjugates> Members::conjugates(Context& context) const {
  Ticker tick(context);
  std::vector<Conjugates> all;
  std::set<const Permutation*> seen;
  for (const Permutation& first : members_) {
    if (!seen.insert(&first).second) continue;
    std::vector<const Permutation*> found{&first};
    Permutation renamed(first.size());
    for (std::size_t next = 0; next < found.size(); ++next) {
      for (const Permutation& generator : generators_) {
        tick(first.size());
        for (std::size_t i = 0; i < first.size(); ++i)
          renamed[generator[i]] = generator[(*found[next])[i]];
        const Permutation* const member = &*members_.find(renamed);
        if (seen.insert(member).second) found.push_back(member);
      }
    }
    all.push_back({&first, found.size()});
  }
  return all;
}

bool Members::is_first_of_class(const Cover& cover) const {
  Cover moved(cover.size());
  return std::ranges::all_of(members_, [&](const Permutation& image) {
    std::ranges::transform(cover, moved.begin(), [&](OptionId option) { return image[option]; });
    std::ranges::sort(moved);
    return cover <= moved;
  });
}

}  // namespace dlx::detail
