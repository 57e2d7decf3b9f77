#include "plan/spelling.hpp"

#include "plan/text.hpp"

#include <dlx/error.hpp>
#include <dlx/fields.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace dlx::plan {

std::size_t edit_distance(std::string_view one, std::string_view other) {
  constexpr std::size_t longest = 60;
  const std::string a = without_accents(folded(one)).substr(0, longest);
  const std::string b = without_accents(folded(other)).substr(0, longest);
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> now(b.size() + 1);
  std::iota(now.begin(), now.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(now);
    now[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      now[j] = std::min({old[j] + 1, now[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        now[j] = std::min(now[j], older[j - 2] + 1);
    }
  }
  return now.back();
}

std::string suggestion(std::string_view text, std::span<const std::string> known) {
  const std::string* nearest = known.data();
  std::size_t least = ~std::size_t{0};
  for (const std::string& each : known) {
    if (const std::size_t distance = edit_distance(text, each); distance < least) {
      least = distance;
      nearest = &each;
    }
  }
  return "did you mean " + quote(*nearest) + '?';
}

bool is_slip(std::string_view one, std::string_view other) {
  const auto marks_of = [](std::string_view text) {
    std::string marks;
    for (const std::string& word : split_fields(folded(text), " -_")) {
      const bool is_mark = word.size() < 3 || std::ranges::any_of(word, is_digit);
      marks += is_mark ? word + ' ' : "";
    }
    return marks;
  };
  const std::size_t distance = edit_distance(one, other);
  return distance == 0 || (distance == 1 && std::max(one.size(), other.size()) > 3 &&
                           marks_of(one) == marks_of(other));
}

}  // namespace dlx::plan
