// For Catch2 v2 only; v3 brings its own.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
