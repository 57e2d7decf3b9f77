// Backtracking on several boards at once. Each lane runs a search of its own, and takes the next
// board when it is through, so lanes are never idle while boards are waiting.
#include "lanes/lane_search.hpp"

#include "lanes/propagation.hpp"

#include <algorithm>
#include <array>
#include <memory>

namespace dlx::sudoku::detail {
namespace {

/// For each cell and band, the cells there that share a row, column or box with it.
constexpr auto peers = [] {
  std::array<std::array<std::uint32_t, 3>, 81> table{};
  for (int a = 0; a < 81; ++a) {
    for (int b = 0; b < 81; ++b) {
      const bool same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
      if (a / 9 == b / 9 || a % 9 == b % 9 || same_box) table[a][b / 27] |= 1U << b % 27;
    }
  }
  return table;
}();

template <class Vector>
class Lanes {
 public:
  Lanes(std::span<BoardJob> jobs, std::uint64_t limit, std::uint64_t most_nodes)
      : waiting_(jobs), limit_(limit), most_nodes_(most_nodes) {}

  [[gnu::always_inline]] void run() {
    for (std::size_t lane = 0; lane < count; ++lane) begin_next(lane);
    while (busy_ != 0) {
      boards_.propagate();
      ++round_;
      unsigned moving = 0;
      for (std::size_t lane = 0; lane < count; ++lane) {
        const unsigned goes_on = unsigned{boards_.failed[lane] == 0} &
                                 unsigned{boards_.changed[lane] != 0} &
                                 unsigned{boards_.unsolved[lane] != 0};
        moving |= goes_on << lane;
      }
      for (unsigned halted = busy_ & ~moving; halted != 0; halted &= halted - 1)
        step(static_cast<std::size_t>(std::countr_zero(halted)));
    }
  }

 private:
  static constexpr std::size_t count = sizeof(Vector) / sizeof(std::uint32_t);

  /// The other side of a guess.
  struct Alternative {
    Board board;
    std::array<std::uint32_t, 3> several;
  };
  struct Lane {
    BoardJob* job = nullptr;
    std::uint64_t first_round = 0;
    std::size_t depth = 0;
  };
  /// Each guess on a path solves a cell.
  static constexpr std::size_t most_depth = 81;

  [[gnu::always_inline]] void step(std::size_t lane) {
    Lane& state = lanes_[lane];
    BoardJob& job = *state.job;
    job.nodes = round_ - state.first_round;
    const bool failed = boards_.failed[lane] != 0;
    const bool solved = !failed && boards_.unsolved[lane] == 0;
    if (solved && job.solutions++ == 0) store(lane, job.board);
    if (job.solutions == limit_ || ((failed || solved) && state.depth == 0))
      return begin_next(lane);
    job.gave_up = job.nodes >= most_nodes_;
    if (job.gave_up) return begin_next(lane);
    if (!failed && !solved) return guess(lane, stacks_[lane][state.depth++]);
    const Alternative& alternative = stacks_[lane][--state.depth];
    load(lane, alternative.board, alternative.several);
  }

  [[gnu::always_inline]] void begin_next(std::size_t lane) {
    busy_ &= ~(1U << lane);
    if (waiting_.empty()) return;
    busy_ |= 1U << lane;
    lanes_[lane] = {&waiting_.front(), round_};
    waiting_ = waiting_.subspan(1);
    const Board& board = lanes_[lane].job->board;
    std::array<std::uint32_t, 3> once{};
    std::array<std::uint32_t, 3> several{};
    for (std::size_t word = 0; word < board.size(); ++word) {
      several[word % 3] |= once[word % 3] & board[word];
      once[word % 3] |= board[word];
    }
    load(lane, board, several);
  }

  [[gnu::always_inline]] void load(std::size_t lane, const Board& board,
                                   const std::array<std::uint32_t, 3>& several) {
    for (std::size_t word = 0; word < board.size(); ++word) boards_.words[word][lane] = board[word];
    for (std::size_t band = 0; band < 3; ++band) {
      boards_.several[band][lane] = several[band];
      boards_.solved[band][lane] = 0;
    }
  }

  [[gnu::always_inline]] void store(std::size_t lane, Board& board) const {
    for (std::size_t word = 0; word < board.size(); ++word) board[word] = boards_.words[word][lane];
  }

  /// Of the cells with two candidates, or else with more, the one that sees the most open cells.
  [[nodiscard, gnu::always_inline]] int choose_cell(std::size_t lane) const {
    std::array<std::uint32_t, 3> open{};
    std::array<std::uint32_t, 3> pairs{};
    for (std::size_t band = 0; band < 3; ++band) {
      open[band] = whole_band ^ boards_.solved[band][lane];
      pairs[band] = open[band] & ~boards_.many[band][lane];
    }
    const auto& choices = (pairs[0] | pairs[1] | pairs[2]) != 0 ? pairs : open;
    int best = 0;
    for (int band = 0; band < 3; ++band) {
      for (std::uint32_t rest = choices[band]; rest != 0; rest &= rest - 1) {
        const int cell = 27 * band + std::countr_zero(rest);
        int score = 0;
        for (std::size_t b = 0; b < 3; ++b) score += std::popcount(peers[cell][b] & open[b]);
        best = std::max(best, score << 8 | cell);
      }
    }
    return best & 0xff;
  }

  [[gnu::always_inline]] void guess(std::size_t lane, Alternative& alternative) {
    const int cell = choose_cell(lane);
    const auto band = static_cast<std::size_t>(cell / 27);
    const std::uint32_t bit = 1U << cell % 27;
    store(lane, alternative.board);
    for (std::size_t b = 0; b < 3; ++b) alternative.several[b] = boards_.several[b][lane];
    if ((boards_.many[band][lane] & bit) == 0) alternative.several[band] &= ~bit;
    std::uint32_t seen = 0;
    for (std::size_t word = band; word < 27; word += 3) {
      const std::uint32_t places = alternative.board[word];
      boards_.words[word][lane] = places & ~seen;
      alternative.board[word] = places & (~bit | seen);
      seen |= places & bit;
    }
    boards_.several[band][lane] &= ~bit;
  }

  Boards<Vector> boards_{};
  std::array<Lane, count> lanes_{};
  std::array<std::array<Alternative, most_depth>, count> stacks_;
  std::span<BoardJob> waiting_;
  std::uint64_t limit_;
  std::uint64_t most_nodes_;
  std::uint64_t round_ = 0;
  unsigned busy_ = 0;
};

template <std::size_t Bytes>
struct Register {
  using Vector [[gnu::vector_size(Bytes)]] = std::uint32_t;
};

template <std::size_t Bytes>
[[gnu::always_inline]] inline void run_lanes(std::span<BoardJob> jobs, std::uint64_t limit,
                                             std::uint64_t most_nodes) {
  std::make_unique<Lanes<typename Register<Bytes>::Vector>>(jobs, limit, most_nodes)->run();
}

#ifdef __x86_64__
[[gnu::target("avx2,bmi,bmi2,popcnt")]] void run_avx2(std::span<BoardJob> jobs, std::uint64_t limit,
                                                      std::uint64_t most_nodes) {
  run_lanes<32>(jobs, limit, most_nodes);
}

[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")]] void run_avx512(
    std::span<BoardJob> jobs, std::uint64_t limit, std::uint64_t most_nodes) {
  run_lanes<64>(jobs, limit, most_nodes);
}
#endif

}  // namespace

bool suits_lanes(const Grid& grid, const Settings& settings) {
  return !settings.on_step && grid.shape() == Shape{} && grid.is_plain() &&
         settings.engine == Engine::automatic && settings.force.empty() && settings.forbid.empty();
}

void run_jobs(std::span<BoardJob> jobs, std::uint64_t limit, std::uint64_t most_nodes,
              Kernel kernel) {
  switch (resolve(kernel)) {
#ifdef __x86_64__
    case Kernel::avx2:
      return run_avx2(jobs, limit, most_nodes);
    case Kernel::avx512:
      return run_avx512(jobs, limit, most_nodes);
#endif
    default:
      return run_lanes<16>(jobs, limit, most_nodes);
  }
}

}  // namespace dlx::sudoku::detail
