#include "search/search.hpp"

namespace dlx::detail {

Search::Search(const Problem& problem, const Settings& settings, Appetite appetite,
               CoverBatch* covers, std::uint64_t seed)
    : problem_(problem),
      engine_(settings.engine),
      covers_(covers),
      simd_(problem, settings, appetite != Appetite::all, covers) {
  // An item's size says little of the trouble that colors will give it, so learning pays there.
  // Without colors it costs a full search more nodes than it saves.
  if (appetite == Appetite::any || problem.color_count() > 0) {
    weights_.assign(problem.item_count(), 1);
  }
  if (appetite == Appetite::any) random_.emplace(seed);
}

void Search::start(const Task& task) {
  task_ = task;
  uses_links_ = false;
  stage_ = Stage::loading;
}

// A search that gets a second task will get many, and they can all share one packing.
bool Search::hold_whole_problem() {
  if (++loads_ != 2 || random_) return holds_whole_problem_;
  const auto whole = restrict_to(problem_, {});
  holds_whole_problem_ = whole && suits_simd(whole->demands.size(), whole->options.size());
  if (holds_whole_problem_) simd_.start(*whole, weights_, done_);
  return holds_whole_problem_;
}

void Search::load() {
  stage_ = Stage::exhausted;
  if (hold_whole_problem()) {
    if (simd_.restart(task_, done_)) stage_ = Stage::in_simd;
    return;
  }
  auto subproblem = restrict_to(problem_, task_);
  if (!subproblem) return;
  if (random_) {
    random_->shuffle(subproblem->options);
    // Old failures fade, and so no weight grows past what a float can count.
    for (float& weight : weights_) weight -= (weight - 1) / 16;
  }
  const std::size_t options = subproblem->options.size();
  uses_an_option_ = use_count(problem_, *subproblem) / std::max<std::size_t>(options, 1);
  uses_links_ = !suits_simd(subproblem->demands.size(), options);
  if (uses_links_) {
    links_.start(problem_, *subproblem, weights_);
    stage_ = Stage::at_links_node;
  } else {
    simd_.start(*subproblem, weights_, done_);
    stage_ = Stage::in_simd;
  }
}

// A node on bit rows costs items * options, and one on links about options * length^2 / items.
// So links win only where there are many options and very many items for their length.
bool Search::suits_simd(std::size_t items, std::size_t options) const {
  if (engine_ == Engine::links || !SimdSearch::can_hold(items, options)) return false;
  return engine_ == Engine::simd || options <= 1024 || items <= 64 * uses_an_option_;
}

bool Search::should_hand_over() const {
  return suits_simd(links_.links().active_items(), links_.links().live_options());
}

Halt Search::advance(Tally limit) {
  while (true) {
    switch (stage_) {
      case Stage::loading:
        load();
        break;
      case Stage::in_simd:
        if (const Halt halt = simd_.advance(done_, limit); halt != Halt::exhausted) return halt;
        stage_ = uses_links_ ? Stage::leaving_links_node : Stage::exhausted;
        break;
      case Stage::at_links_node:
        if (done_.nodes >= limit.nodes) return Halt::enough_nodes;
        if (should_hand_over()) {
          links_.describe(subproblem_);
          simd_.start(subproblem_, weights_, done_);
          stage_ = Stage::in_simd;
          break;
        }
        ++done_.nodes;
        stage_ = Stage::leaving_links_node;
        if (links_.expand() != LinksSearch::Outcome::solved) break;
        add_links_cover();
        if (done_.covers == limit.covers) return Halt::enough_covers;
        break;
      case Stage::leaving_links_node:
        stage_ = links_.next_branch() ? Stage::at_links_node : Stage::exhausted;
        break;
      case Stage::exhausted:
        return Halt::exhausted;
    }
  }
}

void Search::add_links_cover() {
  ++done_.covers;
  if (covers_ == nullptr) return;
  links_.list_taken(subproblem_.taken);
  covers_->add(subproblem_.taken);
}

Task Search::remainder() const {
  Task task = task_;
  if (uses_links_) links_.append_path(task);
  if (stage_ == Stage::in_simd) simd_.append_remainder(task);
  return task;
}

}  // namespace dlx::detail
