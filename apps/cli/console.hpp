#pragma once

#include <string>
#include <string_view>

// Results go to standard output, and all else to standard error. Any thread may call these.
namespace dlx::cli {

/// If the write fails the program ends: quietly if the reader has gone, else with exit 2.
void print(std::string_view text);
void flush();
/// Writes to standard error as it is.
void print_error(std::string_view text);
/// A message as a line for standard error.
std::string complaint(std::string_view message);
void print_warning(const std::string& message);
/// Shows a line that the next output replaces, on a terminal. Elsewhere it stays.
void show_status(std::string_view line);
void clear_status();

/// Whether standard output is a terminal and NO_COLOR is not set.
bool wants_color();
bool output_goes_to_terminal();
bool errors_go_to_terminal();

/// Throws `Error` if it cannot.
void write_file(const std::string& path, std::string_view content);

}  // namespace dlx::cli
