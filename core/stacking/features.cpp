#include "core/stacking/features.hpp"

#include "core/common/summary.hpp"

namespace summa {
namespace {

constexpr std::size_t naiveBayesBins = 5, jointBins = 2;

double bounded(double score) { return std::clamp(score, -maxSummable, maxSummable) + 0.0; }

Scaling fitScaling(Vector column, Direction direction, Missing missing, FeatureKind kind) {
  Scaling scaling;
  if (kind == FeatureKind::ranks)
    scaling.ranks = rankScale(column, Ordering(column, direction), direction, missing);
  for (double& x : column) {
    if (scaling.ranks) x = scaling.ranks->place(x);
    if (std::isfinite(x)) x = bounded(x);
  }
  const Summary summary = summarise(column);
  const bool backwards = direction == Direction::lower && !scaling.ranks;
  scaling.least = summary.least;
  scaling.greatest = summary.greatest;
  scaling.filling = missing == Missing::unknown ? summary.mean
                    : backwards                 ? summary.greatest
                                                : summary.least;
  scaling.centre = summary.mean;
  scaling.spread = (summary.deviation > 0 ? summary.deviation : 1) * (backwards ? -1 : 1);
  return scaling;
}

/// Cuts between distinct scores, as near as ties allow to equally full bins. A column with no more
/// values than bins keeps them all apart.
Vector binCuts(const Vector& column, std::size_t bins) {
  const Ordering ordering(column, Direction::lower);
  Vector starts;  // The places at which a new value begins.
  ordering.forEachValue([&](std::size_t from, std::size_t) {
    if (from > 0) starts.push_back(from);
  });
  Vector cuts;
  for (std::size_t bin = 1; bin < std::min(bins, starts.size() + 1); ++bin) {
    auto start = starts.begin() + (bin - 1);
    if (starts.size() >= bins) {
      const double ideal = static_cast<double>(bin) * ordering.size() / bins;
      start = std::lower_bound(starts.begin(), starts.end() - 1, ideal);
      if (start != starts.begin() && ideal - start[-1] < *start - ideal) --start;
    }
    const auto place = static_cast<std::size_t>(*start);
    const double below = bounded(column[ordering[place - 1]]),
                 above = bounded(column[ordering[place]]);
    const double middle = (below + above) / 2, cut = middle > below ? middle : above;
    if (cuts.empty() || cut > cuts.back()) cuts.push_back(cut);
  }
  return cuts;
}

Feature encode(const Encoder& encoder, std::uint32_t start, double cell) {
  if (const auto& scaling = encoder.scaling) {
    const double x = scaling->ranks ? scaling->ranks->place(cell) : cell;
    const double held =
        std::isnan(x) ? scaling->filling : std::clamp(x, scaling->least, scaling->greatest);
    return {start, (held - scaling->centre) / scaling->spread};
  }
  if (std::isnan(cell))
    return {static_cast<std::uint32_t>(start + encoder.width() - 1),
            encoder.gapIsLevel ? 1.0 : 0.0};
  const auto level =
      std::upper_bound(encoder.cuts.begin(), encoder.cuts.end(), cell) - encoder.cuts.begin();
  return {static_cast<std::uint32_t>(start + level), 1};
}

}  // namespace

bool Encoder::valid() const {
  if (!scaling)
    return summarise(cuts).count == cuts.size() && std::is_sorted(cuts.begin(), cuts.end());
  const auto& [ranks, least, greatest, filling, centre, spread] = *scaling;
  const auto standardises = [&](double x) { return std::abs((x - centre) / spread) < maxSummable; };
  return (!ranks || ranks->valid()) && least <= greatest && standardises(least) &&
         standardises(greatest) && standardises(filling);
}

std::vector<Encoder> fitEncoders(const Columns& table, std::size_t labels,
                                 const StackOptions& options) {
  const auto directions = options.direction.resolve(table.methods, "direction");
  const auto missing = options.missing.resolve(table.methods, "missing");
  const bool joint = options.learner == Learner::joint;
  std::vector<Encoder> encoders(table.columns.size());
  for (std::size_t i = 0; i < encoders.size(); ++i) {
    const Vector& column = table.columns[i];
    Encoder& encoder = encoders[i];
    if (options.learner == Learner::logistic && labels <= 2) {
      encoder.scaling = fitScaling(column, directions[i], missing[i], options.features);
      continue;
    }
    if (labels == 0)
      encoder.cuts = binCuts(column, options.bins.value_or(joint ? jointBins : naiveBayesBins));
    for (std::size_t label = 1; label < labels; ++label) encoder.cuts.push_back(label - 0.5);
    const bool gaps =
        std::any_of(column.begin(), column.end(), [](double x) { return std::isnan(x); });
    encoder.gapIsLevel = gaps && (joint || missing[i] == Missing::last);
  }
  return encoders;
}

Features::Features(const std::vector<Encoder>& encoders, const std::vector<Vector>& columns)
    : starts_{0} {
  for (const Encoder& encoder : encoders) starts_.push_back(starts_.back() + encoder.width());
  entries_.reserve(columns.size() * columns.front().size());
  for (std::size_t k = 0; k < columns.front().size(); ++k) {
    for (std::size_t i = 0; i < columns.size(); ++i)
      entries_.push_back(encode(encoders[i], starts_[i], columns[i][k]));
  }
}

}  // namespace summa
