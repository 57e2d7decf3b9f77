#include "cli/pipeline.hpp"

#include "cli/console.hpp"
#include "cli/results.hpp"
#include "cli/signals.hpp"

#include <dlx/threads.hpp>
#include <dlx/watchdog.hpp>

#include <condition_variable>
#include <map>
#include <mutex>
#include <utility>

namespace dlx::cli {
namespace {

class Pipeline {
 public:
  Pipeline(const Arguments& arguments, const std::function<std::optional<Job>()>& next_job)
      : settings_(settings_of(arguments)),
        shared_(settings_),
        watchdog_(settings_),
        next_job_(next_job) {
    shared_.threads = 1;
    // A long job says nothing of the batch, but shows that it is alive.
    shared_.on_progress = [this](const Progress& /*of_job*/) {
      const std::scoped_lock lock(output_mutex_);
      watchdog_.report(fraction_, total_.nodes);
    };
  }

  Report run() {
    serve();
    helpers_.join();
    if (failure_) std::rethrow_exception(failure_);
    if (cut_short_) total_.worsen(Exit::stopped);
    return std::move(total_);
  }

 private:
  void serve() {
    try {
      while (do_next_job()) {
      }
    } catch (...) {
      const std::scoped_lock lock(output_mutex_);
      if (!failure_) failure_ = std::current_exception();
      printed_more_.notify_all();
    }
  }

  bool do_next_job() {
    std::unique_lock input(input_mutex_);
    if (at_end_ || !wait_for_room()) return false;
    cut_short_ = interrupted();
    const std::optional<Job> job = cut_short_ ? std::nullopt : next_job_();
    at_end_ = !job;
    if (at_end_) return false;
    const std::size_t number = taken_++;
    if (!job->is_last && !std::exchange(is_shared_, true)) {
      for (unsigned running = 1;
           running < settings_.threads && helpers_.start([this] { serve(); });)
        ++running;
    }
    const bool is_alone = !is_shared_ && job->is_last;
    input.unlock();
    deliver(number, job->run(is_alone ? settings_ : shared_), job->fraction);
    return true;
  }

  bool wait_for_room() {
    std::unique_lock lock(output_mutex_);
    printed_more_.wait(lock, [this] {
      return failure_ || taken_ < printed_ + std::size_t{8} * settings_.threads;
    });
    return !failure_;
  }

  void deliver(std::size_t number, Report report, double fraction) {
    const std::scoped_lock lock(output_mutex_);
    finished_.emplace(number, std::move(report));
    for (; !finished_.empty() && finished_.begin()->first == printed_; ++printed_) {
      Report next = std::move(finished_.extract(finished_.begin()).mapped());
      print(next.output);
      flush();
      print_error(next.errors);
      total_.worsen(next.exit);
      total_.nodes += next.nodes;
      for (draw::Figure& picture : next.pictures) {
        if (total_.pictures.size() <= draw::most_pictures)
          total_.pictures.push_back(std::move(picture));
      }
    }
    fraction_ = std::max(fraction_, fraction);
    if (number > 0) watchdog_.report(fraction_, total_.nodes);
    printed_more_.notify_all();
  }

  Settings settings_;
  Settings shared_;
  Watchdog watchdog_;

  std::mutex input_mutex_;  // Guards these five, and is taken before the other.
  const std::function<std::optional<Job>()>& next_job_;
  std::size_t taken_ = 0;
  bool at_end_ = false;
  bool cut_short_ = false;
  bool is_shared_ = false;

  /// Only the first thread touches these, as it alone runs until `is_shared_`.
  Threads helpers_;

  std::mutex output_mutex_;  // Guards the rest, and the watchdog.
  std::condition_variable printed_more_;
  std::map<std::size_t, Report> finished_;
  std::size_t printed_ = 0;
  double fraction_ = 0;
  Report total_;
  std::exception_ptr failure_;
};

}  // namespace

void Report::add_statistics(const Arguments& arguments, const Statistics& statistics) {
  errors += stats_line(arguments, statistics);
  nodes += statistics.nodes;
}

Report run_in_order(const Arguments& arguments,
                    const std::function<std::optional<Job>()>& next_job) {
  return Pipeline(arguments, next_job).run();
}

}  // namespace dlx::cli
