#include "core/combine/combine.hpp"

#include "core/combine/means.hpp"
#include "core/combine/two_means.hpp"
#include "core/common/maths.hpp"
#include "core/common/rule_options.hpp"
#include "core/common/summary.hpp"
#include "core/summa/fitter.hpp"

namespace summa {
namespace {

/// The exponent, if the rule is a mean of scores.
std::optional<double> powerOf(const CombineOptions& options) {
  if (options.rule == CombineRule::arithmetic) return 1;
  if (options.rule == CombineRule::geometric) return 0;
  if (options.rule == CombineRule::harmonic) return -1;
  return options.power;
}

void checkOptions(const CombineOptions& options) {
  const CombineRule rule = options.rule;
  requireOptionApplies(options.power.has_value(), rule == CombineRule::power, "power",
                       "the rule \"power\"");
  requireOption(options.power || rule != CombineRule::power, "power",
                "a number under the rule \"power\"", "absent");
  const auto power = powerOf(options);
  const bool fitted = rule == CombineRule::kMeans || rule == CombineRule::summaWeights;
  requireOptionApplies(options.weights.has_value(), !fitted, "weights", "mean rank and the means");
  requireOptionApplies(options.standardise, fitted || power == 1, "standardise",
                       R"(the rules "arithmetic", "kMeans" and "summaWeights")");
  requireOptionApplies(options.estimator.has_value(), rule == CombineRule::summaWeights,
                       "estimator", "the rule \"summaWeights\"");
  requireOptionApplies(options.explain, power && std::isfinite(*power), "explain",
                       "a mean of finite power");
}

void requireSummable(const Columns& table) {
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    for (std::size_t k = 0; k < table.samples(); ++k) {
      if (!(std::abs(table.columns[i][k]) > maxSummable)) continue;
      fail("outside-domain", quote(table.methods[i]), " gives sample ", k + 1, " the value ",
           table.columns[i][k],
           ", which is too large to add up. Use mean rank, which takes any scale.");
    }
  }
}

/// Under `missing: "last"` a gap takes the column's least positive score.
void fillCutOffs(Columns& table, const Ranker& ranker) {
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    if (ranker.missing()[i] != Missing::last) continue;
    const Summary summary = summarise(table.columns[i]);
    if (summary.count > 0)
      fillGaps(table.columns[i],
               ranker.directions()[i] == Direction::higher ? summary.least : summary.greatest);
  }
}

/// Readies scores to be added: higher is more positive and, if `complete`, a gap is the mean.
void prepareSums(Columns& table, const Ranker& ranker, bool standardise, bool complete) {
  requireSummable(table);
  fillCutOffs(table, ranker);
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    Vector& column = table.columns[i];
    const Summary summary = summarise(column);
    if (complete) fillGaps(column, summary.mean);
    const double centre = standardise ? summary.mean : 0;
    const double spread = standardise && summary.deviation > 0 ? summary.deviation : 1;
    const bool higher = ranker.directions()[i] == Direction::higher;
    for (double& x : column) x = (higher ? x - centre : centre - x) / spread;
  }
}

/// The paper's wisdom of crowds, on the scale of SUMMA's scores. A gap counts as the middle rank.
Vector meanRank(const Columns& table, const Vector& weights, const RankingOptions& options) {
  Vector scores = ensembleScores(rankAll(table, options), weights);
  const double total = sum(weights);
  for (double& score : scores) score /= total;
  return scores;
}

/// A sample without a score goes to the middle, as it does under mean rank.
void placeUnscored(Combination& result) {
  const Ordering ordering(result.scores);
  const std::size_t unscored = result.scores.size() - ordering.size();
  if (unscored == 0) return;
  if (ordering.size() == 0) fail("empty-input", "No method with a weight scored any sample.");
  fillGaps(result.scores, result.scores[ordering[ordering.size() / 2]]);
  result.notes.push_back(
      {.code = "unscored-samples",
       .severity = Severity::warning,
       .message = concat("No method scored ", counted(unscored, "sample"),
                         ". Such a sample gets the median of the other samples' means.")});
}

Combination meanScore(Columns& table, const Vector& weights, double power,
                      const CombineOptions& options) {
  const Ranker ranker(options, table.methods);
  const auto& directions = ranker.directions();
  const auto lower =
      static_cast<std::size_t>(std::count(directions.begin(), directions.end(), Direction::lower));
  if (power == 1) {
    prepareSums(table, ranker, options.standardise, false);
  } else {
    requireOption(lower == 0 || lower == directions.size(), "direction",
                  "the same for all methods under this mean", "mixed");
    fillCutOffs(table, ranker);
  }
  Combination result;
  result.scores = powerMeans(table, weights, power, result.notes);
  if (options.explain) result.transformed = explainMeans(table, weights, power);
  if (power != 1 && lower > 0) {
    for (double& score : result.scores) score = 0 - score;
  }
  placeUnscored(result);
  return result;
}

Combination summaWeightedScores(Columns& table, const CombineOptions& options) {
  SummaOptions fitOptions;
  static_cast<RankingOptions&>(fitOptions) = options;
  fitOptions.estimator = options.estimator;
  SummaResult fit = fitSumma(table, fitOptions);
  prepareSums(table, Ranker(options, table.methods), options.standardise, true);
  Vector scores(table.samples());
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    for (std::size_t k = 0; k < scores.size(); ++k)
      scores[k] += fit.weights[i] * table.columns[i][k];
  }
  return {.scores = std::move(scores),
          .weights = std::move(fit.weights),
          .notes = std::move(fit.notes)};
}

Combination applyRule(Columns& table, const CombineOptions& options) {
  if (options.rule == CombineRule::summaWeights) return summaWeightedScores(table, options);
  if (options.rule == CombineRule::kMeans) {
    prepareSums(table, Ranker(options, table.methods), options.standardise, true);
    return twoMeans(std::move(table.columns), options.seed);
  }
  Vector weights = relativeWeights(options.weights, table.methods);
  const auto power = powerOf(options);
  Combination result = power ? meanScore(table, weights, *power, options)
                             : Combination{.scores = meanRank(table, weights, options)};
  scaleToShares(weights);
  result.weights = std::move(weights);
  return result;
}

}  // namespace

Combination combine(Columns table, const CombineOptions& options) {
  checkOptions(options);
  Combination result = applyRule(table, options);
  result.ranks = midranks(result.scores);
  return result;
}

}  // namespace summa
