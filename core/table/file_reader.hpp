// Reads one file: its first lines settle how, and the rest streams into columns.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/grid.hpp"
#include "core/table/roles.hpp"

namespace summa::table {

inline constexpr double maxFileBytes = 4e9;
inline constexpr double maxLines = 100e6;

/// A file that has been read, with a role for each column.
struct File {
  Grid grid;
  Cells cells = Cells::scores;
  DetectedFile detected;
};

class FileReader {
 public:
  FileReader(FileInfo info, ReadOptions options, Purpose purpose);

  /// Takes the next piece of UTF-8. `fraction` is about how much of the file has then been given.
  void feed(std::string_view text, double fraction);

  /// Of a large table of scores, hands over the numbers so far; otherwise does nothing.
  void handOver(const NumberSink& sink);

  /// Nothing, if later rows have overturned what the first ones suggested. Then whatever was handed
  /// over is void, and the file must be fed again from its start.
  std::optional<File> finish();

 private:
  bool hasEnoughHead();
  void settle();
  void planFromHead(const Head& head);
  bool revisePlan(const Grid& grid, const Understanding& understanding);
  void startPass();
  void readRows();
  File describe(const Understanding& understanding);

  FileInfo info_;
  ReadOptions options_;
  Purpose purpose_;

  std::string head_;
  std::size_t headWanted_;
  char separator_ = '\t';
  Frame frame_;
  Plan plan_;
  bool decimalIsKnown_ = true;
  bool mayHandOver_ = false;
  bool mayOnlyCount_ = true;

  std::optional<Tokeniser> tokeniser_;
  std::optional<Grid> grid_;
  Row row_;
  double bytes_ = 0;
  std::size_t samplesHandedOver_ = 0;
};

}  // namespace summa::table
