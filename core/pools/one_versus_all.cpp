// Dempster's rule for one-versus-all sources has a closed form, which never lists the 2^K sets.
// First the sources of each class c are combined into masses on {c} (yes), on all the others (no)
// and on any class (open). Then either one class says yes, or those that stay open form the set.
#include "core/linalg/matrix.hpp"
#include "core/pools/beliefs.hpp"

namespace summa {
namespace {

struct Support {
  double yes = 0, no = 0, open = 1;

  /// Combines it with a source, and returns the share of the mass that is not in conflict.
  double add(const Support& source) {
    yes = yes * (source.yes + source.open) + open * source.yes;
    no = no * (source.no + source.open) + open * source.no;
    open *= source.open;
    const double kept = yes + no + open;
    if (kept > 0) *this = {yes / kept, no / kept, open / kept};
    return kept;
  }
};

/// For each class, the product of `factor` over all the other classes.
Vector productsOfOthers(const std::vector<Support>& supports, auto&& factor) {
  Vector products(supports.size(), 1);
  double before = 1, after = 1;
  for (std::size_t c = 0, d = supports.size() - 1; c < supports.size(); ++c, --d) {
    products[c] *= before;
    products[d] *= after;
    before *= factor(supports[c]);
    after *= factor(supports[d]);
  }
  return products;
}

/// For each class c, its share of the sets in which it stays open with j others, 1/(j + 1) of
/// each. As ∫tʲ dt = 1/(j + 1) on [0, 1], that is open_c·∫ Π_{d≠c} (no_d + open_d·t) dt.
Vector openShares(const std::vector<Support>& supports) {
  const std::size_t classes = supports.size();
  Vector shares(classes);
  if (std::all_of(supports.begin(), supports.end(), [](const Support& s) { return s.open == 0; }))
    return shares;
  // moments(c, j) = ∫ tʲ·Π_{d>c} (no_d + open_d·t) dt.
  Matrix moments(classes, classes);
  for (std::size_t j = 0; j < classes; ++j) moments(classes - 1, j) = 1.0 / (j + 1);
  for (std::size_t c = classes - 1; c > 0; --c) {
    for (std::size_t j = 0; j < c; ++j)
      moments(c - 1, j) = supports[c].no * moments(c, j) + supports[c].open * moments(c, j + 1);
  }
  Vector before(classes + 1);  // The coefficients of Π_{d<c}.
  before[0] = 1;
  for (std::size_t c = 0; c < classes; ++c) {
    for (std::size_t j = c + 1; j-- > 0;) {
      shares[c] += supports[c].open * before[j] * moments(c, j);
      before[j + 1] += supports[c].open * before[j];
      before[j] *= supports[c].no;
    }
  }
  return shares;
}

/// Fills in one sample, and returns the share of the mass that is not in conflict.
double describeSample(const std::vector<Support>& supports, std::size_t k, BeliefTable& result) {
  const Vector noneSaysYes =
      productsOfOthers(supports, [](const Support& s) { return s.no + s.open; });
  const Vector allSayNo = productsOfOthers(supports, [](const Support& s) { return s.no; });
  Vector pignistic = openShares(supports);
  for (std::size_t c = 0; c < supports.size(); ++c)
    pignistic[c] += supports[c].yes * noneSaysYes[c];
  const double kept = scaleToShares(pignistic);
  if (kept == 0) {
    result.setUnanswered(k, Vector(supports.size(), 1.0 / supports.size()));
    return 0;
  }
  result.set(k, pignistic);
  for (std::size_t c = 0; c < supports.size(); ++c) {
    const auto& [yes, no, open] = supports[c];
    result.belief[c][k] = (yes * noneSaysYes[c] + open * allSayNo[c]) / kept;
    result.plausibility[c][k] = (yes + open) * noneSaysYes[c] / kept;
  }
  return kept;
}

}  // namespace

BeliefTable combineOneVersusAll(const Columns& table, const BeliefOptions& options) {
  // A source is a method if the columns are named method:class, and otherwise a column.
  std::vector<std::string> named;
  NameIndex sources;
  std::vector<std::size_t> sourceOf, classOf;
  for (const std::string& name : table.methods) {
    named.push_back(name.substr(name.rfind(':') + 1));
    sourceOf.push_back(sources.add(name.substr(0, name.rfind(':'))));
  }
  const NameIndex frame = frameOfDiscernment(named, options, maxOneVersusAllClasses);
  for (const std::string& name : named) classOf.push_back(*frame.find(name));
  const Vector reliability = reliabilities(options, sources.names());

  BeliefTable result;
  result.prepare(frame.names(), table.samples());
  result.belief = result.probabilities;
  result.plausibility.assign(frame.size(), Vector(table.samples(), 1));
  std::size_t deadlocks = 0;
  for (std::size_t k = 0; k < table.samples(); ++k) {
    std::vector<Support> supports(frame.size());
    double kept = 1;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      const double p = table.columns[i][k], trust = reliability[sourceOf[i]];
      if (p < 0 || p > 1) {
        fail("outside-domain", "Beliefs take probabilities from 0 to 1, but ",
             quote(table.methods[i]), " gives ", p, " for sample ", k + 1, ".");
      }
      if (!std::isnan(p)) kept *= supports[classOf[i]].add({trust * p, trust * (1 - p), 1 - trust});
    }
    const double keptAcrossClasses = describeSample(supports, k, result);
    deadlocks += keptAcrossClasses == 0;
    result.conflict.push_back(std::max(0.0, 1 - kept * keptAcrossClasses));
  }
  if (deadlocks > 0) {
    result.notes.push_back(
        {.code = "total-conflict",
         .severity = Severity::warning,
         .message = concat("For ", counted(deadlocks, "sample"),
                           " the sources rule out every class between them, so ",
                           "nothing is believed. Give them a reliability below 1.")});
  }
  result.noteUndecided();
  return result;
}

}  // namespace summa
