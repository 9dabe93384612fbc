#include "core/pools/beliefs.hpp"
#include "core/pools/pool.hpp"
#include "wasm/bindings/rules.hpp"

namespace summa::js {

SUMMA_ENUM(PoolRule, linear, logarithmic, bayesian);
SUMMA_RECORD(PoolOptions, rule, weights, prior, floor);
SUMMA_RECORD(PooledDistribution, probabilities, label, weights, divergences, meanDivergence, notes);
SUMMA_RECORD(PooledTable, methods, classes, labels, probabilities, weights, methodLabels, notes);

SUMMA_RECORD(Mass, classes, mass);

/// A list of masses, or { class, probability }.
template <>
struct Convert<BeliefSource> {
  static void from(const val& source, BeliefSource& target, const std::string& path) {
    if (isList(source)) return fromJs(source, target.masses, path);
    refuseUnknownKeys(source, path, {"class", "probability"});
    Mass& mass = target.masses.emplace_back();
    fromJs(source["class"], mass.classes.emplace_back(), path + ".class");
    fromJs(source["probability"], mass.mass, path + ".probability");
    target.oneVersusAll = true;
  }
};

SUMMA_RECORD(BeliefOptions, classes, reliability);
SUMMA_RECORD(FocalSet, classes, mass, belief, plausibility);
SUMMA_RECORD(Beliefs, classes, masses, conflict, belief, plausibility, pignistic, label, notes);
SUMMA_RECORD(BeliefTable, classes, labels, probabilities, belief, plausibility, conflict, notes);

EMSCRIPTEN_BINDINGS(pools) {
  expose<&poolDistributions>("poolDistributions", {"distributions", "options"});
  expose<&poolTable>("poolTable", {"input", "options"});
  expose<&combineBeliefs>("combineBeliefs", {"sources", "options"});
  expose<&combineOneVersusAll>("combineOneVersusAll", {"input", "options"});
}

}  // namespace summa::js
