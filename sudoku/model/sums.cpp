// A sum is a chain of links. A link has an option for each way to fill its few cells, which agrees
// with the next link on the sum so far. So the options grow only with the square of the length.
#include "model/builder.hpp"

#include <algorithm>
#include <set>

namespace dlx::sudoku::detail {
namespace {

class Chain {
 public:
  Chain(Builder& builder, const Constraints& constraints, const Constraints::Sum& sum)
      : builder_(builder), peers_(constraints.peers), terms_(sum.terms), ends_(terms_.size() + 1) {
    ends_.back() = {sum.total};
    for (std::size_t i = terms_.size(); i-- > 0;) {
      for (const long long after : ends_[i + 1]) {
        for (int digit = 1; digit <= builder.shape().size(); ++digit)
          ends_[i].insert(after - 1LL * terms_[i].factor * digit);
      }
    }
  }

  /// The first and the last link have only one sum to agree on, so they can take two cells.
  void add_links(const std::string& name) {
    const std::size_t length = terms_.size();
    std::set<long long> starts{0};
    for (first_ = 0; first_ < length; first_ = end_) {
      end_ = length <= 3 || first_ + 2 == length ? length : std::max<std::size_t>(first_ + 1, 2);
      const std::string link = name + '.' + std::to_string(first_ + 1);
      const ItemId item = builder_.problem().add_primary(link);
      const ItemId earlier_sum = later_sum_;
      if (end_ < length) later_sum_ = builder_.problem().add_secondary(link + '+');
      reached_.clear();
      for (const long long start : starts) {
        uses_ = {item};
        if (first_ > 0) uses_.push_back(color(earlier_sum, start));
        fill(first_, start);
      }
      starts = reached_;
    }
  }

 private:
  Use color(ItemId item, long long sum) {
    return builder_.problem().colored(item, std::to_string(sum));
  }

  void fill(std::size_t next, long long sum) {
    if (!ends_[next].contains(sum)) return;
    if (next == end_) {
      std::vector<Use> uses = uses_;
      if (end_ < terms_.size()) uses.push_back(color(later_sum_, sum));
      reached_.insert(sum);
      return builder_.add_option(std::move(uses));
    }
    const auto [cell, factor] = terms_[next];
    for (int digit = 1; digit <= builder_.shape().size(); ++digit) {
      const auto clashes = [&, cell = cell](Candidate other) {
        return other.digit == digit && peers_[cell][other.cell];
      };
      if (std::ranges::any_of(chosen_, clashes)) continue;
      chosen_.push_back({cell, digit});
      uses_.push_back(builder_.digit_in(cell, digit));
      fill(next + 1, sum + 1LL * factor * digit);
      chosen_.pop_back();
      uses_.pop_back();
    }
  }

  Builder& builder_;
  const std::vector<CellSet>& peers_;
  const std::vector<Term>& terms_;
  /// By term: the sums before it from which the total can still be reached.
  std::vector<std::set<long long>> ends_;

  /// The link at hand: its terms, the item for the sum after it, and the sums that it leads to.
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  ItemId later_sum_ = 0;
  std::set<long long> reached_;
  /// The option at hand.
  std::vector<Candidate> chosen_;
  std::vector<Use> uses_;
};

}  // namespace

void add_sum(Builder& builder, const std::string& name, const Constraints& constraints,
             const Constraints::Sum& sum) {
  Chain(builder, constraints, sum).add_links(name);
}

}  // namespace dlx::sudoku::detail
