#pragma once

#include <fmt/format.h>
#include <boost/crc.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace dlx::detail {

/// CRC-64/XZ. It guards against accidents, not forgery. Stored files hold its results.
class Digest {
 public:
  void add(std::uint64_t number) {
    // Seven bits a byte, so that the digest is the same on every platform and short numbers are
    // quick.
    for (; number >= 0x80; number >>= 7)
      crc_.process_byte(static_cast<unsigned char>(number | 0x80));
    crc_.process_byte(static_cast<unsigned char>(number));
  }
  void add(std::string_view text) {
    add(text.size());
    crc_.process_bytes(text.data(), text.size());
  }
  [[nodiscard]] std::string hex() const { return fmt::format("{:016x}", crc_.checksum()); }

 private:
  boost::crc_optimal<64, 0x42f0e1eba9ea3693, ~std::uint64_t{0}, ~std::uint64_t{0}, true, true> crc_;
};

}  // namespace dlx::detail
