#pragma once

// Functions defined between DLX_BEGIN_TARGET and DLX_END_TARGET may use the named instructions.
// A compiler flag would reach shared inline functions too, and the linker might keep that copy.

#define DLX_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define DLX_BEGIN_TARGET(names) \
  DLX_PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#define DLX_END_TARGET DLX_PRAGMA(clang attribute pop)
#else
#define DLX_BEGIN_TARGET(names) DLX_PRAGMA(GCC push_options) DLX_PRAGMA(GCC target(names))
#define DLX_END_TARGET DLX_PRAGMA(GCC pop_options)
#endif
