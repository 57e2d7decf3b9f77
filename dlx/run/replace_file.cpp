#include "run/replace_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace dlx::detail {
namespace {

/// Returns 0, or the number of the error.
int write_and_sync(const std::string& path, std::string_view text) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return errno;
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                       std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  const int error = written ? 0 : errno;
  return std::fclose(file) != 0 && written ? errno : error;
}

/// Makes a rename last. Not every file system can, and the file is whole either way.
void sync_folder_of(const std::string& path) {
  const int folder = open(std::filesystem::absolute(path).parent_path().c_str(),
                          O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

std::error_code replace_file(const std::string& path, std::string_view content) {
  const std::string temporary = path + ".dlx-new";
  int error = write_and_sync(temporary, content);
  if (error == 0 && std::rename(temporary.c_str(), path.c_str()) != 0) error = errno;
  if (error == 0) {
    sync_folder_of(path);
  } else {
    unlink(temporary.c_str());
  }
  return {error, std::generic_category()};
}

}  // namespace dlx::detail
