#include "search/search_worker.hpp"

#include <dlx/search.hpp>

#include <mutex>
#include <utility>

namespace dlx {
namespace detail {
namespace {

struct Audience {
  const Visitor& visit;
  std::mutex mutex{};
  std::uint64_t seen = 0;
  bool wants_more = true;
};

/// Shows its covers in batches, so that threads seldom wait for each other.
class VisitWorker : public SearchWorker {
 public:
  VisitWorker(const Problem& problem, const Settings& settings, Audience& audience)
      : SearchWorker(problem, settings, Search::Appetite::all, true), audience_(audience) {}

  Stage advance(std::uint64_t nodes) override {
    constexpr std::size_t covers_a_batch = 32;
    return advance_in_batches(nodes, covers_a_batch, [this] { return show_batch(); });
  }

 private:
  bool show_batch() {
    const std::scoped_lock lock(audience_.mutex);
    // The flag is false while the visitor runs, so that it is not called again after it throws.
    for (std::size_t i = 0; i < batch().size() && std::exchange(audience_.wants_more, false); ++i) {
      ++audience_.seen;
      audience_.wants_more = audience_.visit(batch()[i]);
    }
    return audience_.wants_more;
  }

  Audience& audience_;
};

}  // namespace
}  // namespace detail

Result<std::uint64_t> for_each(const Problem& problem, const Visitor& visit,
                               const Settings& settings) {
  detail::Audience audience{visit};
  const auto make_worker = [&](unsigned /*thread*/) {
    return std::make_unique<detail::VisitWorker>(problem, settings, audience);
  };
  const auto outcome = detail::run({{detail::root_task(problem, settings)}, make_worker}, settings);
  return {audience.seen, outcome.status, outcome.statistics};
}

}  // namespace dlx
