#include "bench/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <memory>
#include <system_error>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace dlx::bench {
namespace {

/// Output goes to files rather than pipes, so that no reader competes with the program timed.
class Capture {
 public:
  Capture() {
    if (!file_) throw std::system_error(errno, std::generic_category(), "a temporary file");
  }

  [[nodiscard]] int descriptor() const { return fileno(file_.get()); }
  [[nodiscard]] std::string text() const {
    std::string text(static_cast<std::size_t>(lseek(descriptor(), 0, SEEK_END)), '\0');
    std::rewind(file_.get());
    text.resize(std::fread(text.data(), 1, text.size(), file_.get()));
    return text;
  }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
};

/// Linux starts a child's peak at its parent's, which the output of an earlier run may have raised.
void forget_own_peak_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";
#endif
}

}  // namespace

Outcome run(std::vector<std::string> command, const std::string& input) {
  forget_own_peak_memory();
  const Capture output;
  const Capture errors;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw std::system_error(error, std::generic_category(), command[0] + " < " + input);
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output.text(),
          errors.text(), took.count(), static_cast<double>(usage.ru_maxrss) / 1024};
}

}  // namespace dlx::bench
