// Reads one table from one or more files of UTF-8 text, which arrive in pieces:
//
//   TableReader reader(options, 1);
//   reader.open({});
//   do {
//     for (each piece) reader.feed(piece, fraction);
//   } while (!reader.close());
//   Table table = reader.finish();
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/sheet.hpp"

namespace summa::table {

struct Table {
  std::size_t samples = 0;
  /// Absent if the files have none.
  std::optional<Texts> ids;
  std::vector<std::string> methods;
  std::vector<Vector> columns;
  std::optional<std::vector<std::string>> classes;
  std::optional<Vector> truth;
  std::vector<Annotation> annotations;
  Notes notes;
  Detected detected;
};

class TableReader {
 public:
  /// `files` does not count a file that holds the truth.
  TableReader(ReadOptions options, std::size_t files);

  void open(const FileInfo& info);
  /// `fraction` is about how much of the file has been given with this piece.
  void feed(std::string_view text, double fraction);
  /// Optional, after a piece, so that the core never holds all of a large table. The numbers that
  /// `sink` gets belong in front of the finished table's columns.
  void handOver(const NumberSink& sink);
  /// False if the file has to be fed again from its start, which voids what was handed over.
  bool close();

  Table finish();

 private:
  void requireKnownNames() const;
  Cells agreeOnCells();
  Sheet sheetOf(File& file, const std::string& source, bool tableHasTruth, Table& table) const;

  ReadOptions options_;
  std::size_t expectedFiles_;
  std::optional<FileReader> current_;
  bool currentHoldsTruth_ = false;
  std::vector<File> files_;
  std::optional<File> truthFile_;
};

}  // namespace summa::table
