#include "engines/memo/memo.hpp"

#include "engines/memo/forms.hpp"

namespace dlx::detail {

std::unique_ptr<Engine> make_memo(const Brief& brief) {
  if (brief.question.memo == Memo::never) return nullptr;
  return brief.question.kind == Question::Kind::count ? memo::make_for_count(brief)
                                                      : memo::make_for_root(brief);
}

}  // namespace dlx::detail
