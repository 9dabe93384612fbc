// What a file's rows of data look like, against which a header or a title stands out.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/table/dialect.hpp"
#include "core/table/texts.hpp"

namespace summa::table {

class Shape {
 public:
  using Line = std::span<const std::string_view>;

  explicit Shape(const Head& head);

  /// It has the table's width, and text in most of the columns.
  bool isFilledBy(Line cells) const;
  /// Most of its cells are like those below them: numbers above numbers, or a label that recurs.
  bool accepts(Line cells) const;
  /// More of its cells are unlike those below them than like them.
  bool rejects(Line cells) const;
  /// It could pass for data but has the marks of a header, as ",0,1,2" and "id,2023,2024" have.
  bool isHeadedBy(Line cells) const;
  bool hasKnownName(Line cells) const;
  bool hasWordsForNumbers(Line cells) const;
  /// It has no fractions, though the data has.
  bool lacksFractions(Line cells) const { return hasFractions_ && !fitOf(cells).hasFraction; }
  bool isNumeric(std::size_t column) const { return kinds_[column] == Kind::numbers; }

  std::size_t width;
  /// The columns outside [first, last) are empty.
  std::size_t first = 0;
  std::size_t last = 0;
  /// No value of the first column repeats or is a fraction.
  bool startsWithIds = true;

 private:
  enum class Kind { other, numbers, labels };
  struct Fit {
    std::size_t like = 0;
    std::size_t unlike = 0;
    std::size_t wordsForNumbers = 0;
    bool hasFraction = false;
  };
  void countWords(const std::vector<const Row*>& rows);
  void surveyColumn(std::size_t column, std::span<const Row* const> rows);
  bool recurs(std::string_view word) const;
  Fit fitOf(Line cells) const;
  bool countsColumns(Line cells) const;
  bool namesIds(std::string_view corner) const;

  std::vector<Kind> kinds_;
  std::size_t telling_ = 0;
  bool hasFractions_ = false;
  double greatest_ = 0;
  Dictionary words_;
  /// For each word, whether it stands in more than one row.
  std::vector<bool> recurs_;
};

}  // namespace summa::table
