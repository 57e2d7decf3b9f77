#include "solver/classes/members.hpp"

#include <dlx/random.hpp>

#include <algorithm>
#include <numeric>

namespace dlx::detail {
namespace {

constexpr std::size_t nowhere = ~std::size_t{0};

Permutation identity_of(std::size_t size) {
  Permutation identity(size);
  std::iota(identity.begin(), identity.end(), 0);
  return identity;
}

void map_by(const Permutation& image, std::vector<OptionId>& options) {
  for (OptionId& option : options) option = image[option];
}

}  // namespace

std::optional<Members> Members::of(Context& context, std::vector<Permutation> generators,
                                   std::size_t option_count, std::optional<std::size_t> order,
                                   std::size_t most, std::size_t most_entries) {
  Members group;
  group.option_count_ = option_count;
  group.generators_ = std::move(generators);
  for (const Permutation& generator : group.generators_) {
    Permutation& inverse = group.inverses_.emplace_back(option_count);
    for (OptionId option = 0; option < option_count; ++option) inverse[generator[option]] = option;
  }
  Images moved = identity_of(option_count);
  std::erase_if(moved, [&](OptionId option) {
    return std::ranges::all_of(group.generators_,
                               [&](const Permutation& image) { return image[option] == option; });
  });
  Random(0).shuffle(moved);
  for (std::size_t size = order ? 4 : moved.size();; size *= 4) {
    group.base_.assign(moved.begin(),
                       moved.begin() + static_cast<std::ptrdiff_t>(std::min(size, moved.size())));
    if (!group.enumerate(context, most, most_entries)) return std::nullopt;
    if (size >= moved.size() || group.order() == order) return group;
  }
}

bool Members::enumerate(Context& context, std::size_t most, std::size_t most_entries) {
  points_ = base_;
  places_.assign(option_count_, nowhere);
  for (std::size_t place = 0; place < base_.size(); ++place) places_[base_[place]] = place;
  for (const Permutation& inverse : inverses_) {
    for (const OptionId option : base_) {
      if (places_[inverse[option]] != nowhere) continue;
      places_[inverse[option]] = points_.size();
      points_.push_back(inverse[option]);
    }
  }
  members_ = {{points_}};
  numbers_ = {{base_, 0}};
  Ticker tick(context);
  for (std::size_t next = 0; next < members_.size(); ++next) {
    for (std::size_t generator = 0; generator < generators_.size(); ++generator) {
      tick(points_.size());
      Images images = members_[next].images;
      map_by(generators_[generator], images);
      if (!numbers_.emplace(Images(images.begin(), images.begin() + std::ssize(base_)), order())
               .second)
        continue;
      members_[next].children.push_back(order());
      members_.push_back({std::move(images), generator});
      if (order() > most || order() * base_.size() > most_entries) return false;
    }
  }
  return true;
}

// Depth first, so that one permutation serves for all.
void Members::for_each(Context& context, const Visit& visit) const {
  Ticker tick(context);
  Permutation member = identity_of(option_count_);
  visit(member, 0);
  std::vector<std::pair<std::size_t, std::size_t>> path{{0, 0}};
  for (std::size_t shown = 1; shown < order();) {
    tick(option_count_);
    auto& [number, next] = path.back();
    if (next == members_[number].children.size()) {
      map_by(inverses_[members_[number].generator], member);
      path.pop_back();
      continue;
    }
    const std::size_t child = members_[number].children[next++];
    map_by(generators_[members_[child].generator], member);
    visit(member, child);
    ++shown;
    path.emplace_back(child, 0);
  }
}

/// Returns how many were not marked yet.
std::size_t Members::mark_conjugates(std::size_t first, std::vector<bool>& is_marked) const {
  if (is_marked[first]) return 0;
  is_marked[first] = true;
  std::vector<std::size_t> found{first};
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Images& images = members_[found[next]].images;
    for (std::size_t generator = 0; generator < generators_.size(); ++generator) {
      Images renamed = base_;
      for (OptionId& option : renamed)
        option = generators_[generator][images[places_[inverses_[generator][option]]]];
      const std::size_t number = numbers_.at(renamed);
      if (!is_marked[number]) found.push_back(number);
      is_marked[number] = true;
    }
  }
  return found.size();
}

void Members::for_each_kind(Context& context, const Visit& visit) const {
  std::vector<bool> is_marked(order());
  for_each(context, [&](const Permutation& member, std::size_t number) {
    if (is_marked[number]) return;
    std::vector<std::size_t> powers;
    for (Images images = base_; powers.empty() || powers.back() != 0;) {
      map_by(member, images);
      powers.push_back(numbers_.at(images));
    }
    std::size_t count = 0;
    for (std::size_t power = 1; power <= powers.size(); ++power) {
      if (std::gcd(power, powers.size()) == 1)
        count += mark_conjugates(powers[power - 1], is_marked);
    }
    visit(member, count);
  });
}

}  // namespace dlx::detail
