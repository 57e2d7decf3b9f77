#pragma once

#include "engines/consistency/impacts.hpp"

namespace dlx::detail {

/// Takes each option in turn at the root. One that fails is dropped. Any other conflicts from then
/// on with all that it removed, which makes every later revision stronger.
class Probing {
 public:
  Probing(Context& context, const Incidence& incidence);
  Probing(const Probing&) = delete;
  Probing& operator=(const Probing&) = delete;

  /// One option. It must not be done.
  void step();
  [[nodiscard]] bool is_done() const { return is_refuted_ || next_ == incidence_.column_count(); }
  [[nodiscard]] bool is_refuted() const { return is_refuted_; }
  [[nodiscard]] Tally done() const { return {probes_, 0, work_ + domains_.work()}; }
  [[nodiscard]] double edge() const { return domains_.edge(); }

  [[nodiscard]] const Incidence& incidence() const { return incidence_; }
  [[nodiscard]] const ItemTable& items() const { return items_; }
  [[nodiscard]] const Conflicts& conflicts() const { return conflicts_; }
  [[nodiscard]] const Domains::Node& root() const { return root_; }
  [[nodiscard]] const Impacts& impacts() const { return impacts_; }

 private:
  Context& context_;
  const Incidence& incidence_;
  ItemTable items_;
  Conflicts conflicts_;
  Domains domains_;
  Impacts impacts_;
  Domains::Node root_;
  Domains::Node probe_;
  bool is_refuted_;
  Domains::Index next_ = 0;
  std::uint64_t probes_ = 0;
  Work work_;
};

}  // namespace dlx::detail
