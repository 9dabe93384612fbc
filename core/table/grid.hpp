// Sorts the rows under a file's header into columns.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/table/column.hpp"
#include "core/table/frame.hpp"

namespace summa::table {

inline constexpr std::size_t maxColumns = 100'000;
inline constexpr std::size_t maxTextBytes = 500'000'000;

/// Takes the next numbers of a column of the file, which live only as long as the call.
using NumberSink = std::function<void(std::size_t column, std::span<const double> numbers)>;

/// How to gather a file's cells.
struct Plan {
  char decimalMark = '.';
  /// Each row of the file becomes a column.
  bool transposed = false;
  /// By column. For columns past its end, `keepsOtherText` holds.
  std::vector<bool> keepsText;
  bool keepsOtherText = true;
  /// Without ids a sample is known by its place, so a row of empty cells has to stay.
  bool keepsEmptyRows = false;
  /// How many cells of a row count towards the limit.
  std::size_t countedCells = 1;
};

class Grid {
 public:
  Grid(const Frame& frame, Plan plan);

  void add(const Row& row);
  /// Drops what stands below the table, and completes the columns' names and profiles.
  void finish();

  /// Hands over the numbers so far of each column that keeps no text.
  void handOver(const NumberSink& sink);
  /// Frees the cells, and from here on only counts rows against the limit.
  void countOnly();

  /// The share of the cell limit that is used.
  double load() const;
  std::size_t samples() const;
  std::size_t lineOf(std::size_t sample) const;

  std::vector<Column> columns;
  std::vector<std::vector<std::string>> preview;
  Notes notes;
  bool onlyCounts = false;

 private:
  /// A row that is data if more data follows, and otherwise a footer.
  struct HeldRow {
    std::vector<std::string> cells;
    std::size_t line = 0;
  };
  bool repeatsHeader(const Row& row) const;
  bool mayBeFooter(const Row& row) const;
  void releaseHeldRows();
  void requireWidth(const Row& row) const;
  void store(const Row& row);
  void storeAsColumn(const Row& row);
  Column& addColumn(std::string_view heading);
  void nameColumns();

  Frame frame_;
  Plan plan_;
  std::size_t rows_ = 0;
  std::size_t textBytes_ = 0;
  std::vector<std::size_t> textColumns_;
  std::vector<HeldRow> held_;
  std::size_t emptyRows_ = 0;
  /// The sample and the line wherever a line is not the one after the last sample's.
  std::vector<std::pair<std::size_t, std::size_t>> lineJumps_;
  std::size_t nextLine_ = 0;
};

}  // namespace summa::table
