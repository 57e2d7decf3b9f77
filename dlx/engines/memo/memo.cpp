#include "engines/memo/memo.hpp"

#include "engines/memo/forms.hpp"

namespace dlx::detail {

std::unique_ptr<Engine> make_memo(const Brief& brief) {
  if (brief.question.memo == Memo::never) return nullptr;
  return brief.question.kind == Question::Kind::count ? make_memo_for_count(brief)
                                                      : make_memo_for_covers(brief);
}

}  // namespace dlx::detail
