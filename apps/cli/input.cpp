#include "cli/input.hpp"

#include "cli/signals.hpp"

#include <dlx/error.hpp>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace dlx::cli {
namespace {

Error unreadable(const std::string& name) {
  return Error(fmt::format("{}: cannot read: {}; check the name", printable(name),
                           std::generic_category().message(errno)));
}

}  // namespace

Input::Input(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw unreadable(name_);
  if (struct stat status{}; fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode))
    size_ = status.st_size;
  stream_.exceptions(std::ios::badbit);  // Lets out what `underflow` throws.
}

Input::~Input() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

bool Input::is_ready(int milliseconds) const {
  pollfd request{descriptor_, POLLIN, 0};
  return at_end_ || size_ > 0 || poll(&request, 1, milliseconds) > 0;
}

Input::int_type Input::underflow() {
  // The signal may go to another thread, so the wait is in short spells.
  constexpr int spell = 100;
  while (!interrupted() && !is_ready(spell)) {
  }
  if (interrupted()) throw Interrupted();
  const ssize_t bytes = at_end_ ? 0 : read(descriptor_, buffer_.data(), buffer_.size());
  if (bytes < 0) throw unreadable(name_);
  at_end_ = bytes == 0;
  bytes_read_ += bytes;
  setg(buffer_.data(), buffer_.data(), buffer_.data() + bytes);
  return at_end_ ? traits_type::eof() : traits_type::to_int_type(buffer_.front());
}

std::vector<std::string> or_standard_input(const std::vector<std::string>& files) {
  return files.empty() ? std::vector<std::string>{"-"} : files;
}

}  // namespace dlx::cli
