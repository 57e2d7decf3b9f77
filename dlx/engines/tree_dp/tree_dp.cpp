#include "engines/tree_dp/tree_dp.hpp"

#include "engines/tree_dp/forms.hpp"

namespace dlx::detail {

std::unique_ptr<Engine> make_tree_dp(const EngineContext& env) {
  if (env.question.memo == Memo::never) return nullptr;
  return env.question.kind == Question::Kind::count ? tree_dp::make_for_count(env)
                                                    : tree_dp::make_for_root(env);
}

}  // namespace dlx::detail
