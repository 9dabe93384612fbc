#include "core/simulation/simulate.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/common/limits.hpp"
#include "core/common/maths.hpp"

namespace summa {
namespace {

void validateDepartures(const SimulateOptions& options, std::size_t methods) {
  double members = 0;
  for (const Block& block : options.blocks) {
    requireOption(block.size > 0, "blocks", "made of blocks with a size of at least 1", block.size);
    requireOption(block.correlation >= 0 && block.correlation <= 1, "blocks",
                  "made of blocks with a correlation from 0 to 1", block.correlation);
    members += block.size;
  }
  requireOption(members <= methods, "blocks",
                concat("at most ", counted(methods, "method"), " in all"), members);
  requireOption(options.difficulty >= 0 && options.difficulty <= 1, "difficulty", "from 0 to 1",
                options.difficulty);
  if (options.levels) requireOption(*options.levels >= 2, "levels", "at least 2", *options.levels);
  requireOption(options.gaps >= 0 && options.gaps < 1, "gaps", "at least 0 and below 1",
                options.gaps);
}

void validate(const SimulateOptions& options) {
  requireOption(options.samples >= 2, "samples", "at least 2", options.samples);
  requireOption(options.prevalence > 0 && options.prevalence < 1, "prevalence",
                "strictly between 0 and 1", options.prevalence);
  const std::size_t methods = options.aucs ? options.aucs->size() : options.methods;
  requireOption(methods > 0, options.aucs ? "aucs" : "methods", "one method or more", "none");
  requireWithinCellLimit(options.samples, methods);
  validateDepartures(options, methods);
  for (const double auc :
       options.aucs.value_or(Vector(options.aucRange.begin(), options.aucRange.end()))) {
    requireOption(auc > 0 && auc < 1, options.aucs ? "aucs" : "aucRange",
                  "strictly between 0 and 1", auc);
  }
}

Vector drawAucs(const SimulateOptions& options, Random& random) {
  const auto [low, high] = options.aucRange;
  Vector aucs(options.methods);
  for (double& auc : aucs) auc = low + (high - low) * random.uniform();
  return aucs;
}

/// The count of positives is exact, and each class has a sample.
Vector drawTruth(const SimulateOptions& options, Random& random) {
  const double positives =
      std::clamp(std::round(options.prevalence * options.samples), 1.0, options.samples - 1.0);
  Vector truth(options.samples);
  std::fill_n(truth.begin(), static_cast<std::size_t>(positives), 1);
  random.shuffle(truth);
  return truth;
}

// Each departure from independence has a random stream of its own, so that turning one up changes
// nothing else in the table.
enum Stream : std::uint32_t { difficultyStream = 1, gapStream, firstBlockStream };

Vector drawNoise(std::size_t samples, Random& random) {
  Vector noise(samples);
  for (double& value : noise) value = random.normal();
  return noise;
}

/// Replaces a share of the columns' variance by noise that they have in common.
void shareNoise(std::span<Vector> columns, double share, Random random) {
  if (share == 0) return;
  const Vector common = drawNoise(columns.front().size(), random);
  const double kept = std::sqrt(1 - share), added = std::sqrt(share);
  for (Vector& noise : columns) {
    for (std::size_t k = 0; k < noise.size(); ++k) noise[k] = kept * noise[k] + added * common[k];
  }
}

void roundToLevels(Vector& scores, double levels, double separation, double prevalence) {
  const double centre = separation * prevalence;
  const double spread = std::sqrt(1 + square(separation) * prevalence * (1 - prevalence));
  for (double& score : scores) {
    score = std::clamp(std::ceil(levels * normalCdf((score - centre) / spread)), 1.0, levels);
  }
}

}  // namespace

Simulation simulate(const SimulateOptions& options) {
  validate(options);
  Random random(options.seed);
  Simulation result;
  result.aucs = options.aucs ? *options.aucs : drawAucs(options, random);
  result.truth = drawTruth(options, random);
  for (std::size_t i = 0; i < result.aucs.size(); ++i) {
    result.columns.push_back(drawNoise(options.samples, random));
    result.methods.push_back(concat("m", i + 1));
  }

  std::span<Vector> unblocked = result.columns;
  std::uint32_t stream = firstBlockStream;
  for (const Block& block : options.blocks) {
    shareNoise(unblocked.first(block.size), block.correlation, Random(options.seed, stream++));
    unblocked = unblocked.subspan(block.size);
  }
  shareNoise(result.columns, options.difficulty, Random(options.seed, difficultyStream));

  Random gaps(options.seed, gapStream);
  for (std::size_t i = 0; i < result.aucs.size(); ++i) {
    Vector& scores = result.columns[i];
    const double separation = std::numbers::sqrt2 * normalQuantile(result.aucs[i]);
    for (std::size_t k = 0; k < scores.size(); ++k) scores[k] += separation * result.truth[k];
    if (options.levels) roundToLevels(scores, *options.levels, separation, options.prevalence);
    if (options.gaps == 0) continue;
    for (double& score : scores) score = gaps.uniform() < options.gaps ? gap : score;
  }
  return result;
}

}  // namespace summa
