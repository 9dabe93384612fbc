#include "core/pools/pool.hpp"

#include "core/common/class_columns.hpp"
#include "core/common/summary.hpp"
#include "core/linalg/matrix.hpp"

namespace summa {
namespace {

/// Rounded probabilities may miss a sum of 1 by this much without a note.
constexpr double sumTolerance = 0.021;

Vector checkedPrior(const PoolOptions& options, std::size_t classes) {
  Vector prior = options.prior.value_or(Vector(classes, 1));
  requireOption(prior.size() == classes, "prior",
                concat("a list with one entry for each of the ", classes, " classes"),
                concat("a list of ", prior.size()));
  for (const double p : prior)
    requireOption(p > 1 / maxSummable && p < maxSummable, "prior",
                  "finite and above 0 for each class", p);
  scaleToShares(prior);
  return prior;
}

/// Pools one sample at a time, and keeps count of what the user should hear about.
class Pooler {
 public:
  Pooler(const std::vector<std::string>& methods, std::size_t classes, const PoolOptions& options)
      : sources(methods.size(), classes),
        pooled(classes),
        methods_(methods),
        options_(options),
        weights_(relativeWeights(options.weights, methods)),
        prior_(checkedPrior(options, classes)),
        vetoes_(classes) {
    const bool bayesian = options.rule == PoolRule::bayesian;
    requireOptionApplies(
        options.weights.has_value(), !bayesian, "weights",
        "the linear and the logarithmic pool: in the Bayesian product they cancel");
    requireOptionApplies(options.prior.has_value(), bayesian, "prior", "the rule \"bayesian\"");
    requireOption(options.floor >= 0 && options.floor < 0.5, "floor", "from 0 to below 0.5",
                  options.floor);
  }

  /// A row for each method, to fill before `pool`, which leaves each a distribution or all gaps.
  Matrix sources;
  Vector pooled;

  /// Returns whether any source spoke; if none did, the pool is the prior.
  bool pool(std::optional<std::size_t> sample) {
    double total = 0;
    for (std::size_t m = 0; m < sources.rows(); ++m) {
      if (readSource(m, sample)) total += weights_[m];
    }
    if (total == 0) {
      pooled = prior_;
    } else if (options_.rule == PoolRule::linear) {
      add();
    } else {
      multiply(total);
    }
    return total > 0;
  }

  bool spoke(std::size_t m) const { return !std::isnan(sources(m, 0)); }
  const Vector& weights() const { return weights_; }

  Notes notes() const {
    Notes notes;
    if (rescaled_ > 0) {
      notes.push_back(
          {.code = "rescaled-probabilities",
           .severity = Severity::warning,
           .message = concat(counted(rescaled_, "distribution"),
                             " did not sum to 1, the first from ", quote(firstRescaled_),
                             ". Each was scaled to do so, or left out if it was all zeros. "
                             "One-versus-all outputs are better combined as beliefs.")});
    }
    if (deadlocks_ > 0) {
      notes.push_back({.code = "total-conflict",
                       .severity = Severity::warning,
                       .message = concat(
                           "In ", counted(deadlocks_, "pool"),
                           " every class was given 0 by some source, so the product is undefined. ",
                           "The classes with the least weight against them were kept. Set a floor, "
                           "or use the linear pool.")});
    }
    return notes;
  }

 private:
  bool readSource(std::size_t m, std::optional<std::size_t> sample) {
    const std::span<double> row = sources.row(m);
    double total = 0;
    std::size_t gaps = 0;
    for (const double p : row) {
      gaps += std::isnan(p);
      total += std::isnan(p) ? 0 : p;
    }
    const double whole = gaps == 0 && std::abs(total / 100 - 1) < sumTolerance ? 100 : 1;
    for (const double p : row) {
      if (std::isnan(p) || (p >= 0 && p <= whole * (1 + 1e-6))) continue;
      fail("outside-domain", "A pool takes probabilities from 0 to 1, but ", quote(methods_[m]),
           " gives ", p, sample ? concat(" for sample ", *sample + 1) : "",
           ". For other scores use mean rank or SUMMA.");
    }
    if (gaps == row.size()) return false;
    // The classes that a source leaves out share what remains.
    if (gaps > 0) fillGaps(row, std::max(0.0, 1 - total) / gaps);
    total = scaleToShares(row);
    if (std::abs(total / whole - 1) > sumTolerance && rescaled_++ == 0)
      firstRescaled_ = methods_[m];
    if (total == 0) {
      std::fill(row.begin(), row.end(), gap);
    } else if (options_.floor > 0) {
      for (double& p : row) p = std::max(p, options_.floor);
      scaleToShares(row);
    }
    return total > 0;
  }

  void add() {
    std::fill(pooled.begin(), pooled.end(), 0);
    for (std::size_t m = 0; m < sources.rows(); ++m) {
      for (std::size_t c = 0; c < pooled.size() && spoke(m); ++c)
        pooled[c] += weights_[m] * sources(m, c);
    }
    scaleToShares(pooled);
  }

  /// prior·Π (p_m / prior)^w_m, in logarithms. Exponents of 1 make it equation (7) of the slides;
  /// exponents that sum to 1 cancel the prior and make it the logarithmic pool. Zeros are counted
  /// apart, which gives the limit of a vanishing floor even when every class has one.
  void multiply(double totalWeight) {
    const double scale = options_.rule == PoolRule::bayesian ? 1 : totalWeight;
    for (std::size_t c = 0; c < pooled.size(); ++c) {
      pooled[c] = (1 - totalWeight / scale) * std::log(prior_[c]);
      vetoes_[c] = 0;
      for (std::size_t m = 0; m < sources.rows(); ++m) {
        if (sources(m, c) == 0) vetoes_[c] += weights_[m];
        if (sources(m, c) > 0) pooled[c] += weights_[m] / scale * std::log(sources(m, c));
      }
    }
    const double fewest = *std::min_element(vetoes_.begin(), vetoes_.end());
    deadlocks_ += fewest > 0;
    for (std::size_t c = 0; c < pooled.size(); ++c) {
      if (vetoes_[c] > fewest * (1 + 1e-12)) pooled[c] = -std::numeric_limits<double>::infinity();
    }
    softmax(pooled);
  }

  std::vector<std::string> methods_;
  PoolOptions options_;
  Vector weights_, prior_, vetoes_;
  std::size_t rescaled_ = 0, deadlocks_ = 0;
  std::string firstRescaled_;
};

double divergence(std::span<const double> p, std::span<const double> q) {
  double total = 0;
  for (std::size_t c = 0; c < p.size(); ++c) {
    if (p[c] > 0) total += p[c] * (std::log(p[c]) - std::log(q[c]));
  }
  return std::max(total, 0.0);
}

}  // namespace

PooledDistribution poolDistributions(const std::vector<Vector>& byClass,
                                     const PoolOptions& options) {
  if (byClass.size() < 2)
    fail("invalid-input", "Each distribution needs an entry for each of two classes or more.");
  std::vector<std::string> names(byClass.front().size());
  for (std::size_t m = 0; m < names.size(); ++m) names[m] = concat("m", m + 1);
  Pooler pooler(names, byClass.size(), options);
  for (std::size_t c = 0; c < byClass.size(); ++c) {
    for (std::size_t m = 0; m < names.size(); ++m) pooler.sources(m, c) = byClass[c][m];
  }
  if (!pooler.pool(std::nullopt))
    fail("empty-input", "No source with a weight gives any class a probability.");

  PooledDistribution result{pooler.pooled, bestClass(pooler.pooled), pooler.weights()};
  for (std::size_t m = 0; m < names.size(); ++m) {
    if (!pooler.spoke(m)) result.weights[m] = 0;
    result.divergences.push_back(pooler.spoke(m) ? divergence(pooler.pooled, pooler.sources.row(m))
                                                 : 0);
  }
  scaleToShares(result.weights);
  for (std::size_t m = 0; m < names.size(); ++m) {
    if (result.weights[m] > 0) result.meanDivergence += result.weights[m] * result.divergences[m];
  }
  result.notes = pooler.notes();
  return result;
}

PooledTable poolTable(const Columns& table, const PoolOptions& options) {
  const bool binary =
      std::none_of(table.methods.begin(), table.methods.end(),
                   [](const std::string& name) { return name.find(':') != std::string::npos; });
  const ClassColumns grid =
      binary ? ClassColumns{table.methods, {"0", "1"}} : splitClassColumns(table.methods);
  Pooler pooler(grid.methods, grid.classes.size(), options);
  PooledTable result{.methods = grid.methods, .weights = pooler.weights()};
  scaleToShares(result.weights);
  result.prepare(grid.classes, table.samples());
  result.methodLabels.assign(grid.methods.size(), Vector(table.samples(), gap));

  const auto cell = [&](std::size_t m, std::size_t c, std::size_t k) {
    if (!binary) return table.columns[grid.column[m][c]][k];
    return c == 1 ? table.columns[m][k] : gap;  // A gap gets what remains.
  };
  for (std::size_t k = 0; k < table.samples(); ++k) {
    for (std::size_t m = 0; m < grid.methods.size(); ++m) {
      for (std::size_t c = 0; c < grid.classes.size(); ++c) pooler.sources(m, c) = cell(m, c, k);
    }
    if (pooler.pool(k)) {
      result.set(k, pooler.pooled);
    } else {
      result.setUnanswered(k, pooler.pooled);
    }
    for (std::size_t m = 0; m < grid.methods.size(); ++m) {
      if (pooler.spoke(m)) result.methodLabels[m][k] = bestClass(pooler.sources.row(m));
    }
  }
  result.notes = pooler.notes();
  result.noteUndecided();
  return result;
}

}  // namespace summa
