#pragma once

#include "model/task.hpp"

#include <dlx/parts.hpp>

#include <iosfwd>
#include <optional>
#include <string>

namespace dlx::detail {

/// The file that holds a snapshot of one count.
class Checkpoint {
 public:
  Checkpoint(std::string path, const Problem& problem, std::string fingerprint, Part part);

  struct Contents {
    Snapshot snapshot;
    std::uint32_t splitter = 0;
  };

  /// Nothing if there is no file yet. Throws `Error` if it is damaged or another count's.
  [[nodiscard]] std::optional<Contents> load() const;
  [[nodiscard]] Contents read(std::istream& input) const;
  /// Replaces the file atomically and durably, or throws `Error` and leaves it.
  void save(const Contents& contents) const;

 private:
  std::string path_;
  const Problem& problem_;
  std::string fingerprint_;
  Part part_;
};

}  // namespace dlx::detail
