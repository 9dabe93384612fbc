// The centred midranks of a column of two labels are a multiple of its centred labels, and its
// AUC is its balanced accuracy. So SUMMA's moments and Algorithm 1 serve SML unchanged.
#include "core/labels/sml.hpp"

#include "core/common/limits.hpp"
#include "core/common/maths.hpp"
#include "core/common/summary.hpp"
#include "core/ranks/moments.hpp"
#include "core/ranks/ranker.hpp"
#include "core/summa/estimate.hpp"
#include "core/summa/rank_one.hpp"

namespace summa {
namespace {

void requireEnoughMethods(const LabelTable& table, const RankMatrix& ranks, Notes& notes) {
  std::vector<std::string> constant;
  for (std::size_t i = 0; i < ranks.methods(); ++i) {
    if (!ranks.columns[i].varies) constant.push_back(table.methods[i]);
  }
  const std::size_t varying = ranks.methods() - constant.size();
  if (varying < 3) {
    fail("too-few-methods",
         "SML needs three methods that each give both labels, and this table has ", varying, ". ",
         table.thresholds ? "Try the threshold \"median\"." : "Use majorityVote.");
  }
  if (constant.empty()) return;
  notes.push_back(
      {.code = "constant-method",
       .severity = Severity::warning,
       .message = concat("No weight goes to ", quoteList(constant), ", whose labels never vary.")});
}

RankOne fitWeights(const RankMatrix& ranks, Notes& notes) {
  const Covariance shared = covariance(ranks);
  double strongest = 0;
  for (std::size_t i = 0; i < ranks.methods(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      strongest = std::max(strongest, std::abs(shared.values(i, j)));
  }
  if (strongest < 1e-12 * square(ranks.samples)) {
    fail("no-signal", "The methods' labels are uncorrelated, so their agreement says nothing.");
  }
  RankOne fit = fitRankOne(shared);
  for (std::size_t i = 0; i < ranks.methods(); ++i) {
    if (!ranks.columns[i].varies) fit.direction[i] = 0;
  }
  if (!fit.convergence.converged) {
    notes.push_back({.code = "not-converged",
                     .severity = Severity::warning,
                     .message = "The weights had not settled, as happens when the methods share "
                                "little. Compare with majorityVote."});
  }
  return fit;
}

/// `youden` is each method's sensitivity + specificity − 1, and its share of positive labels is
/// ρ·sensitivity + (1 − ρ)·(1 − specificity): together they give both.
void describeMethods(const LabelTable& table, const Vector& youden, SmlResult& result) {
  std::vector<std::string> impossible;
  for (std::size_t i = 0; i < youden.size(); ++i) {
    const Summary labels = summarise(table.columns[i]);
    const double positives = labels.count > 0 ? labels.mean : 0.5;
    result.sensitivities.push_back(
        std::clamp(positives + (1 - result.prevalence) * youden[i], 0.0, 1.0));
    result.specificities.push_back(
        std::clamp(1 - positives + result.prevalence * youden[i], 0.0, 1.0));
    result.balancedAccuracies.push_back(std::clamp((1 + youden[i]) / 2, 0.0, 1.0));
    if (std::abs(youden[i]) > 1 + 1e-9) impossible.push_back(table.methods[i]);
  }
  if (impossible.empty()) return;
  result.notes.push_back(
      {.code = "accuracy-out-of-range",
       .severity = Severity::warning,
       .message =
           concat("The inferred balanced accuracy fell outside [0, 1] for ", quoteList(impossible),
                  ", and was clipped. The methods probably share more than the class, or overlap "
                  "too little. Compare with dawidSkene.")});
}

/// To first order in the methods' skill, the log likelihood ratio is 2·Σ youden_i·(±1).
void labelSamples(const LabelTable& table, double youdenLength, SmlResult& result) {
  for (std::size_t k = 0; k < table.samples(); ++k) {
    double score = 0;
    bool voted = false;
    for (std::size_t i = 0; i < result.weights.size(); ++i) {
      if (std::isnan(table.columns[i][k]) || result.weights[i] == 0) continue;
      score += result.weights[i] * (2 * table.columns[i][k] - 1);
      voted = true;
    }
    // Equal weights come out equal only to the tolerance of Algorithm 1.
    if (std::abs(score) < 1e-9) score = 0;
    result.scores.push_back(score);
    const double logOdds = 2 * youdenLength * score;
    if (voted) {
      result.set(k, std::array{logistic(-logOdds), logistic(logOdds)});
    } else {
      result.setUnanswered(k, result.priors);
    }
  }
}

}  // namespace

SmlResult sml(LabelColumns input, const CutOptions& options) {
  requireWithinSpectralLimit(input.columns.size());
  const LabelTable table = toLabelTable(std::move(input), options);
  if (table.classes.size() > 2) {
    fail("too-many-classes", "SML takes two classes, and this table has ", table.classes.size(),
         ": ", quoteList(table.classes),
         ". Use dawidSkene or, if these are scores, the option threshold.");
  }
  SmlResult result;
  result.begin(table);
  const RankMatrix ranks = rankAll(table);
  requireEnoughMethods(table, ranks, result.notes);

  RankOne fit = fitWeights(ranks, result.notes);
  const double rho = Spectral{fit.scale, MomentTerms(ranks, fit.direction).scale(3)}.prevalence();
  const double youdenLength = 2 * std::sqrt(fit.scale / (rho * (1 - rho))) / table.samples();
  Vector youden = fit.direction;
  for (double& entry : youden) entry *= youdenLength;

  result.prevalence = rho;
  result.priors = {1 - rho, rho};
  result.weights = std::move(fit.direction);
  result.convergence = std::move(fit.convergence);
  describeMethods(table, youden, result);
  labelSamples(table, youdenLength, result);
  result.end(table);
  return result;
}

}  // namespace summa
