#pragma once

#include <optional>

#include "core/common/per_method.hpp"
#include "core/labels/classification.hpp"
#include "core/ranks/rank_column.hpp"

namespace summa {

/// Labels as callers give them: indexes into `classes` or, without those, any numbers.
struct LabelColumns : Columns {
  std::optional<std::vector<std::string>> classes;
};

/// `automatic` is ½ for a column within [0, 1], and otherwise the median.
enum class CutRule { automatic, median, given };

struct Threshold {
  CutRule rule = CutRule::automatic;
  double value = 0;
};

/// How scores are cut into the labels 0 and 1.
struct CutOptions {
  /// Unset: whole numbers are labels, and any other table is cut by the automatic rule.
  std::optional<PerMethod<Threshold>> threshold;
  PerMethod<Direction> direction{Direction::higher};
  PerMethod<Missing> missing{Missing::unknown};
};

/// Checked labels: each cell is a gap or an index into `classes`.
struct LabelTable : Columns {
  std::vector<std::string> classes;
  std::optional<Vector> thresholds;
  Notes notes;
};

/// Whether each cell is a gap or a whole number from 0 to below `classes`.
bool holdsIndexes(const Columns& table, std::size_t classes);

LabelTable toLabelTable(LabelColumns input, const CutOptions& options);

}  // namespace summa
