// What a caller may say about a table's files, and what the reader says back.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/ranks/ordering.hpp"

namespace summa::table {

enum class Cells { scores, labels };
enum class Layout { wide, transposed, long_ };
enum class Role { id, method, truth, annotation, ignored, methodName, value };

/// Workbooks and JSON reach the core as tab-separated text, a line for each row or record.
enum class Format { text, json, xlsx };

using Roles = std::vector<std::pair<std::string, Role>>;

/// Whatever is left out is detected.
struct ReadOptions {
  std::optional<Cells> cells;
  std::optional<std::vector<std::string>> methods;
  Roles roles;
  std::optional<std::string> positive;
  std::optional<Layout> layout;
  std::optional<bool> header;
  std::optional<std::size_t> skip;
  std::optional<std::string> separator;
  std::optional<std::string> decimal;
};

/// What is known about a file before it is read.
struct FileInfo {
  std::optional<std::string> name;
  Format format = Format::text;
  bool holdsTruth = false;
  /// Its first line was made from the keys of JSON objects, and is not counted.
  bool keyed = false;
  /// The mark that its numbers were written with, if that is certain.
  std::optional<std::string> decimal;
};

struct DetectedColumn {
  std::string name;
  Role role = Role::method;
  std::size_t missing = 0;
  std::optional<Direction> direction;
};

struct DetectedFile {
  std::optional<std::string> name;
  Format format = Format::text;
  std::optional<std::string> separator;
  std::string decimal;
  bool header = false;
  std::size_t skip = 0;
  Layout layout = Layout::wide;
  std::vector<DetectedColumn> columns;
  std::vector<std::vector<std::string>> preview;
};

struct Detected {
  Cells cells = Cells::scores;
  bool multiclass = false;
  std::optional<std::vector<std::string>> truthValues;
  std::optional<std::string> positive;
  std::vector<DetectedFile> files;
  std::optional<DetectedFile> truthFile;
};

}  // namespace summa::table
