#include "store/replace_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace dlx::detail {
namespace {

/// Where a chain of symbolic links ends, whether or not there is a file yet.
std::filesystem::path link_target(std::filesystem::path path) {
  constexpr int most_links = 40;  // As in Linux, which refuses to open a longer chain.
  std::error_code is_no_link;
  for (int links = 0; links < most_links; ++links) {
    const std::filesystem::path target = std::filesystem::read_symlink(path, is_no_link);
    if (is_no_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

/// Opens a new file beside `path`, and sets `name`. One that is there already may be a user's.
std::FILE* create_beside(const std::string& path, std::string& name) {
  for (int number = 0;; ++number) {
    name = path + ".dlx-new" + (number == 0 ? "" : std::to_string(number));
    std::FILE* const file = std::fopen(name.c_str(), "wbx");
    if (file != nullptr || errno != EEXIST) return file;
  }
}

/// Closes the file. Returns 0, or the number of the error.
int write_and_sync(std::FILE* file, std::string_view text) {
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
  const std::string target = link_target(path).string();
  std::string temporary;
  std::FILE* const file = create_beside(target, temporary);
  if (file == nullptr) return {errno, std::generic_category()};
  if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(fileno(file), old.st_mode & 0777);
  int error = write_and_sync(file, content);
  if (error == 0 && std::rename(temporary.c_str(), target.c_str()) != 0) error = errno;
  if (error == 0) {
    sync_folder_of(target);
  } else {
    unlink(temporary.c_str());
  }
  return {error, std::generic_category()};
}

}  // namespace dlx::detail
