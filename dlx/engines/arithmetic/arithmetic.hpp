#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// Refutes a problem that not even fractions of options can cover: colorings of a board,
/// pigeonholes, too little capacity.
MakeEngine make_weights;
/// Refutes a problem whose equations have no solution modulo a small number.
MakeEngine make_residues;

}  // namespace dlx::detail
