// Cuts delimited text, which may arrive in pieces of any size, into rows of cells.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/columns.hpp"
#include "core/table/options.hpp"

namespace summa::table {

inline constexpr std::size_t maxLineBytes = 32'000'000;
inline constexpr std::size_t maxLineCells = 5'000'000;

struct Row {
  /// Trimmed and unquoted. There is always at least one.
  std::vector<std::string_view> cells;
  /// The line on which the row starts.
  std::size_t line = 0;
  /// From a tokeniser that knows the decimal mark: each cell's value if it is a plain number, and
  /// otherwise NaN. Finding where a number ends is most of the work of reading it.
  Vector numbers;
  bool startsQuoted = false;

  /// How many cells are not empty.
  std::size_t filled() const;
  /// The first cell that is not empty, if there is one.
  std::string_view lead() const;
};

/// Follows RFC 4180, with any line end. A quotation mark that does not enclose a whole cell is
/// text, and the separator ' ' stands for any run of spaces and tabs.
class Tokeniser {
 public:
  Tokeniser(char separator, const FileInfo& file, char decimalMark = 0);

  /// Ends the life of the cells that were handed out so far.
  void append(std::string_view text);
  /// Says that no more text will come, so that a last line needs no end.
  void close() { closed_ = true; }
  /// False when no whole row is left.
  bool next(Row& row);

 private:
  bool isStop(char c) const {
    return c == separator_ || c == '\n' || c == '\r' || (c == '\t' && separator_ == ' ');
  }
  const char* end() const { return buffer_.data() + buffer_.size(); }
  const char* skipBlanks(const char* at) const;
  const char* findStop(const char* at) const;
  const char* readQuoted(const char* opening, Row& row);
  const char* readText(const char* first, Row& row);
  const char* readCells(Row& row);
  void finishQuoted(Row& row);
  void requireShortLine(std::size_t bytes, const Row& row) const;

  char separator_;
  char decimalMark_;
  bool countsBreaksInCells_;
  std::size_t line_;
  std::string buffer_;
  std::size_t start_ = 0;
  /// An unfinished row is tried again when it has doubled, so a long one costs linear time.
  std::size_t retryAt_ = 0;
  bool closed_ = false;
  /// Which cells of the row at hand were in quotation marks.
  std::vector<std::size_t> quoted_;
};

}  // namespace summa::table
