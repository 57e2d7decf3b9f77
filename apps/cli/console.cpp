#include "cli/console.hpp"

#include <dlx/error.hpp>

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <system_error>

namespace dlx::cli {
namespace {

std::atomic<bool> status_is_shown = false;

[[noreturn]] void end_on_failed_write() {
  const int error = errno;
  if (error == EPIPE) std::_Exit(128 + SIGPIPE);  // Reached only if SIGPIPE was ignored.
  print_error(
      complaint(fmt::format("cannot write the output: {}; free some space or write elsewhere",
                            std::generic_category().message(error))));
  std::_Exit(2);
}

void write_error(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace

void print(std::string_view text) {
  clear_status();
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
    end_on_failed_write();
}

void flush() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) end_on_failed_write();
}

void print_error(std::string_view text) {
  if (text.empty()) return;
  clear_status();
  // So that the two keep their order in one file. A failure is noticed at the next `flush`.
  static_cast<void>(std::fflush(stdout));
  write_error(text);
}

std::string complaint(std::string_view message) { return fmt::format("dlx: {}\n", message); }

void print_warning(const std::string& message) { print_error(complaint("warning: " + message)); }

void show_status(std::string_view line) {
  const bool replaces = errors_go_to_terminal();
  write_error(replaces ? fmt::format("\r{}\x1b[K", line) : fmt::format("{}\n", line));
  status_is_shown = replaces;
}

void clear_status() {
  if (status_is_shown && status_is_shown.exchange(false)) write_error("\r\x1b[K");
}

bool wants_color() {
  const char* const no_color = std::getenv("NO_COLOR");
  return output_goes_to_terminal() && (no_color == nullptr || *no_color == '\0');
}

bool output_goes_to_terminal() { return isatty(STDOUT_FILENO) != 0; }

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

void write_file(const std::string& path, std::string_view content) {
  std::ofstream file(path, std::ios::binary);
  file << content;
  file.close();
  if (!file)
    throw Error(fmt::format("{}: cannot write: {}; name another file", printable(path),
                            std::generic_category().message(errno)));
}

}  // namespace dlx::cli
