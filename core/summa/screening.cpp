#include "core/summa/screening.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"
#include "core/common/maths.hpp"

namespace summa {
namespace {

bool isMultiple(const RankColumn& a, const RankColumn& b, int sign) {
  return a.presence == b.presence &&
         std::equal(a.offsets.begin(), a.offsets.end(), b.offsets.begin(),
                    [sign](int x, int y) { return x == sign * y; });
}

void noteCopies(const Evidence& evidence, const Matrix& correlations, Notes& notes) {
  const auto& columns = evidence.ranks.columns;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const int sign = correlations(i, j) > 0 ? 1 : -1;
      if (std::abs(correlations(i, j)) < 1 - 1e-9 || !isMultiple(columns[i], columns[j], sign))
        continue;
      notes.push_back(
          {.code = sign > 0 ? "duplicate-method" : "mirrored-method",
           .severity = Severity::warning,
           .message = concat(quote(evidence.methods[i]), " ranks the samples exactly ",
                             sign > 0 ? "as " : "opposite to ", quote(evidence.methods[j]),
                             ". A copy adds no evidence, and its agreement can pass for skill. "
                             "Keep one of them."),
           .method = evidence.methods[i]});
      break;
    }
  }
}

}  // namespace

Note unusableMethodNote(const std::string& method, bool empty) {
  return {.code = empty ? "empty-method" : "constant-method",
          .severity = Severity::warning,
          .message =
              concat(quote(method),
                     empty ? " has no scores" : " gives every sample that it scored the same score",
                     ", so it gets weight 0 and AUC 0.5. Check that it is the column you meant."),
          .method = method};
}

bool screen(const Evidence& evidence, Notes& notes) {
  const Matrix correlations = evidence.covariance.correlations();
  // Between unrelated methods (n − 1)·r² has mean 1 and variance 2.
  double pairs = 0, chiSquare = 0;
  for (std::size_t i = 0; i < correlations.rows(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const double overlap = evidence.covariance.overlap(i, j);
      if (overlap < 2) continue;
      ++pairs;
      chiSquare += (overlap - 1) * square(correlations(i, j));
    }
  }
  if (chiSquare < 1e-12) {
    fail("no-signal", "The methods share no signal: ",
         pairs == 0 ? "no two of them scored the same samples"
                    : "the ranks of every two are uncorrelated",
         ". SUMMA learns from their agreement. Check that each row holds the same sample for every "
         "method.");
  }
  const bool beyondChance = chiSquare >= pairs + 3 * std::sqrt(2 * pairs);
  if (!beyondChance) {
    notes.push_back({.code = "weak-signal",
                     .severity = Severity::warning,
                     .message = "The methods agree no more than chance allows, so no shared signal "
                                "can be shown and the "
                                "estimates may be noise. Check that each row holds the same sample "
                                "for every method, or add samples."});
  }
  noteCopies(evidence, correlations, notes);
  return beyondChance;
}

}  // namespace summa
