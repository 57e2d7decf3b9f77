// A shared fmt would load the shared C++ library too. With its functions defined here, the linker
// leaves it out. Its header-only form would compile them anew in every file.
#include <fmt/format-inl.h>

// The two that its header leaves to the library. Were another missing, the shared fmt would serve.
template auto fmt::detail::thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::decimal_point_impl<char>(locale_ref) -> char;
