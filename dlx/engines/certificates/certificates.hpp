#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Looks for a Farkas certificate: multipliers on the items which show that not even fractions of
/// options can cover them. Colorings of a board, pigeonholes and too little capacity are such.
/// Farkas, "Theorie der einfachen Ungleichungen" (1902).
MakeEngine make_farkas;
/// Looks for multipliers which show that the items' equations have no solution modulo a small
/// number.
MakeEngine make_modular;

}  // namespace dlx::detail
