#pragma once

#include <exception>
#include <functional>
#include <list>
#include <thread>

namespace dlx {

/// The cores that this process may use, by its affinity and its control group's quota.
unsigned usable_cores();

/// Threads that help the caller's. Work must not depend on them, since the system may refuse one.
class Threads {
 public:
  Threads() = default;
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;
  /// Waits for them, and drops their exceptions.
  ~Threads();

  /// Calls `work` on a new thread. False, with nothing done, if the system refuses.
  bool start(std::function<void()> work);
  /// Waits for them, and passes on the exception of the first that threw one.
  void join();

 private:
  struct Helper {
    std::thread thread;
    std::exception_ptr failure;
  };
  std::list<Helper> helpers_;
};

}  // namespace dlx
