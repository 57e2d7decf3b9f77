#include "solver/classes/class_set.hpp"

#include "solver/classes/tuning.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace dlx::detail {
namespace {

std::size_t hash_of(const Form& form) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(form.edges.data()),
                                        form.edges.size() * sizeof(Diagram::Vertex)});
}

}  // namespace

ClassSet::ClassSet(Context& context, const Problem& problem, const Task& root)
    : context_(context),
      whole_(Diagram::of_whole(context, problem, root)),
      orbits_(labelled(whole_).orbits),
      room_for_forms_(
          std::min(context.memory().left() / 4, context.tuning<ClassesTuning>().bytes_of_forms)) {}

bool ClassSet::insert(const Cover& cover) {
  if (cover.empty()) return !std::exchange(has_empty_cover_, true);
  const std::vector<OptionId> options = options_to_point_at(cover);
  const Form form = pointing_at(options.front(), cover).form;
  for (auto [entry, end] = entries_.equal_range(hash_of(form)); entry != end; ++entry) {
    if (matches(entry->second, form)) return false;
  }
  context_.memory().take(64 + sizeof(OptionId) * cover.size() + 80 * options.size());
  for (const OptionId option : options) {
    const std::size_t hash =
        hash_of(option == options.front() ? form : pointing_at(option, cover).form);
    entries_.emplace(hash, Entry{firsts_.size(), option});
  }
  firsts_.push_back(cover);
  return true;
}

bool ClassSet::matches(Entry& entry, const Form& form) {
  if (entry.form) return *entry.form == form;
  Form made = pointing_at(entry.pointed, firsts_[entry.cover]).form;
  const bool is_same = made == form;
  if (const std::size_t bytes = 256 + sizeof(Diagram::Vertex) * made.edges.capacity();
      bytes <= room_for_forms_) {
    context_.memory().take(bytes);
    room_for_forms_ -= bytes;
    entry.form = std::make_unique<const Form>(std::move(made));
  }
  return is_same;
}

Labelling ClassSet::labelled(const Diagram& diagram) {
  std::optional<Labelling> labelling = label(context_, diagram, {.wants_form = true});
  if (!labelling) throw MemoryBudget::Exhausted();
  return std::move(*labelling);
}

// The marks of the root stay, so that a forced option is like no other.
Labelling ClassSet::pointing_at(OptionId pointed, const Cover& cover) {
  Diagram diagram = whole_;
  for (const OptionId option : cover) {
    Diagram::Kind& kind = diagram.kinds[option];
    const std::int64_t mark = kind.role == Diagram::Kind::Role::option ? 1 : 0;
    kind = {Diagram::Kind::Role::taken_option, option == pointed ? mark - 2 : mark};
  }
  return labelled(diagram);
}

/// Those in the orbit of which the cover has the fewest, so that isomorphic covers choose alike.
std::vector<OptionId> ClassSet::options_to_point_at(const Cover& cover) const {
  std::map<Diagram::Vertex, std::vector<OptionId>> by_orbit;
  for (const OptionId option : cover) by_orbit[orbits_[option]].push_back(option);
  return std::ranges::min_element(by_orbit, {},
                                  [](const auto& entry) { return entry.second.size(); })
      ->second;
}

}  // namespace dlx::detail
