#pragma once

#include <dlx/sudoku/model.hpp>

namespace dlx::sudoku::detail {

/// The settings of a grid's search. They call the caller's own callbacks, which may keep state.
inline Settings borrowed_settings(const Model& model, const Grid& grid, const Settings& settings) {
  Settings with_givens = model.settings_for(grid, settings);
  if (settings.on_progress) with_givens.on_progress = std::cref(settings.on_progress);
  if (settings.on_step) with_givens.on_step = std::cref(settings.on_step);
  return with_givens;
}

}  // namespace dlx::sudoku::detail
