// What the name of a column, or a word in a cell, suggests. Case and punctuation do not count.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace summa::table {

enum class Likelihood { no, possible, certain };

/// How plainly a name says "truth": "svm_label", "is_fraud", "target", "label", "true_label".
enum class Claim { none, byEnding, byBeginning, usual, certain, outright };

class Name {
 public:
  explicit Name(std::string_view text);

  /// "sample_id" is certain; "gene" and "protein_id" are possible, as they may repeat.
  Likelihood ofId() const;
  /// "label" is certain; "y" and "activity" are possible, as they may hold measurements.
  Likelihood ofTruth() const;
  Claim claimToTruth() const;
  /// A column of numbers that describes the samples and is no score, such as a position.
  Likelihood ofCovariate() const;

  /// What pandas and R call the row numbers that they saved and read back.
  bool isRowNumber() const;
  bool isMethodName() const;
  bool isScoreName() const;
  bool isLabelName() const;
  bool isPredictedLabel() const;
  bool isRank() const;
  bool isPValue() const;
  /// The first cell of a row of totals or averages.
  bool isSummary() const;
  /// The same, but "Max" and "SD" may also name a sample.
  bool isStatistic() const;

  /// As a value of the truth: 1 for a word such as "case", -1 for one such as "control", else 0.
  int polarity() const;

 private:
  bool is(std::string_view list) const;
  bool has(std::string_view list) const;
  bool endsIn(std::string_view list) const;

  /// "trueLabel" and "True label" both have the words "true" and "label", and the key "truelabel".
  std::vector<std::string> words_;
  std::string key_;
};

/// The classes of columns named `method:class`, in order; none if they are not all named so.
std::vector<std::string> classesInNames(const std::vector<std::string>& names);

/// "results/svm.csv.gz" gives "svm".
std::string stemOf(std::string_view fileName);

}  // namespace summa::table
