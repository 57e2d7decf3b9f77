#include "engines/tree_dp/values/spectra.hpp"

#include "engines/tree_dp/values/binomials.hpp"

namespace dlx::detail::tree_dp {

Work Spectra::assign(std::span<const Choice> choices) {
  spectra_.clear();
  Binomials binomials(context_);
  for (const Choice& choice : choices) {
    const auto ways = binomials.ways(choice).words();
    auto& terms = spectra_.emplace_back(Spectrum{budgeted<Digit>(context_), ways.size()}).terms;
    terms.push_back(
        choice.times == 0 ? 0 : static_cast<Digit>(amounts_[choice.options[0]] * choice.times));
    terms.insert(terms.end(), ways.begin(), ways.end());
  }
  return 100 * choices.size();
}

Work Spectra::follow(std::size_t size, std::span<const Edge> edges, const Values& from,
                     const Values& with) {
  spectra_.resize(size, {BudgetedVector<Digit>(merged_.terms.get_allocator())});
  Ticker tick(context_);
  Work work = 0;
  for (const Edge& edge : edges) {
    const Spectrum* longer = &as<Spectra>(from).spectra_[edge.from];
    const Spectrum* shorter = &as<Spectra>(with).spectra_[edge.with];
    if (longer->size() < shorter->size()) std::swap(longer, shorter);
    for (std::size_t term = 0; term < shorter->size(); ++term) {
      add_shifted(spectra_[edge.to], *longer, shorter->total(term), trimmed(shorter->count(term)));
      const std::size_t steps = spectra_[edge.to].terms.size() * (4 + shorter->width);
      work += 60 + steps;
      tick(1 + steps / 16);
    }
  }
  return work;
}

void Spectra::add_shifted(Spectrum& sum, const Spectrum& added, Cost shift,
                          std::span<const Digit> factor) {
  const std::size_t product_width = added.width + factor.size();
  const std::size_t width = merged_.width = std::max(sum.width, product_width) + 1;
  const std::size_t old_size = sum.size();
  const std::size_t added_size = added.size();
  merged_.terms.assign((old_size + added_size) * (1 + width), 0);
  std::size_t terms = 0;
  for (std::size_t i = 0, j = 0; i < old_size || j < added_size; ++terms) {
    const bool takes_old =
        j == added_size || (i < old_size && sum.total(i) <= added.total(j) + shift);
    const Cost total = takes_old ? sum.total(i) : added.total(j) + shift;
    Digit* const term = merged_.terms.data() + terms * (1 + width);
    term[0] = static_cast<Digit>(total);
    if (j < added_size && added.total(j) + shift == total)
      multiply_digits({term + 1, product_width}, added.count(j++), factor);
    if (takes_old) add_digits({term + 1, width}, sum.count(i++));
  }
  keep_merged(sum, terms);
}

void Spectra::keep_merged(Spectrum& sum, std::size_t terms) {
  std::size_t width = 1;
  for (std::size_t term = 0; term < terms; ++term)
    width = std::max(width, trimmed(merged_.count(term)).size());
  sum.terms.resize(terms * (1 + width));
  sum.width = width;
  for (std::size_t term = 0; term < terms; ++term) {
    for (std::size_t place = 0; place <= width; ++place)
      sum.terms[term * (1 + width) + place] = merged_.terms[term * (1 + merged_.width) + place];
  }
}

std::size_t Spectra::bytes() const {
  std::size_t bytes = spectra_.capacity() * sizeof(Spectrum);
  for (const Spectrum& spectrum : spectra_) bytes += spectrum.terms.capacity() * sizeof(Digit);
  return bytes;
}

std::vector<Bin> Spectra::operator[](std::size_t entry) const {
  const Spectrum& spectrum = spectra_[entry];
  std::vector<Bin> bins;
  for (std::size_t term = 0; term < spectrum.size(); ++term)
    bins.push_back({spectrum.total(term), BigCount::from_words(spectrum.count(term))});
  return bins;
}

}  // namespace dlx::detail::tree_dp
