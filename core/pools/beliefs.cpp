#include "core/pools/beliefs.hpp"

#include <bit>
#include <map>

#include "core/common/maths.hpp"

namespace summa {
namespace {

using Set = std::uint64_t;
using MassFunction = std::map<Set, double>;

/// Masses may miss a sum of 1 by this much through rounding.
constexpr double sumTolerance = 1e-9;

MassFunction massFunction(const BeliefSource& source, std::size_t number, double reliability,
                          const NameIndex& frame) {
  const Set any = ~Set{0} >> (64 - frame.size());
  MassFunction masses;
  Set set = 0;
  double total = 0;
  for (const auto& [classes, mass] : source.masses) {
    set = 0;
    for (const std::string& name : classes) set |= Set{1} << *frame.find(name);
    if (set == 0)
      fail("invalid-input", "Source ", number, " puts mass on an empty list of classes.");
    if (std::isnan(mass) || mass < 0 || mass > 1) {
      fail("outside-domain", "A mass or a probability must be from 0 to 1, but source ", number,
           " gives ", quoteList(classes), " ", mass, ".");
    }
    masses[set] += reliability * mass;
    total += mass;
  }
  if (total > 1 + sumTolerance)
    fail("outside-domain", "The masses of source ", number, " sum to ", total,
         ", which is more than 1.");
  if (source.oneVersusAll) {
    masses[any & ~set] += reliability * (1 - total);
  } else if (total < 1 - sumTolerance) {
    masses[any] += reliability * (1 - total);
  }
  masses[any] += 1 - reliability;
  return masses;
}

/// Dempster's rule. Returns the share of the mass that did not fall on a contradiction.
double combineWith(MassFunction& combined, const MassFunction& source) {
  MassFunction products;
  double kept = 0;
  for (const auto& [second, secondMass] : source) {
    for (const auto& [first, firstMass] : combined) {
      const double mass = firstMass * secondMass;
      if ((first & second) == 0 || mass == 0) continue;
      products[first & second] += mass;
      kept += mass;
    }
    if (products.size() > maxFocalSets) {
      fail("too-large", "The combination has more than ", maxFocalSets,
           " sets with mass. Use fewer classes, or give one-versus-all sources as a table.");
    }
  }
  for (auto& [set, mass] : products) mass /= kept;
  combined = std::move(products);
  return kept;
}

FocalSet describe(Set set, double mass, const MassFunction& combined, const NameIndex& frame) {
  FocalSet focal{{.mass = mass}};
  for (std::size_t c = 0; c < frame.size(); ++c) {
    if ((set >> c) & 1) focal.classes.push_back(frame.names()[c]);
  }
  for (const auto& [other, otherMass] : combined) {
    if ((other & ~set) == 0) focal.belief += otherMass;
    if ((other & set) != 0) focal.plausibility += otherMass;
  }
  return focal;
}

void describeAll(const MassFunction& combined, const NameIndex& frame, Beliefs& result) {
  std::vector<Set> sets;
  Vector masses;
  result.pignistic.resize(frame.size());
  for (const auto& [set, mass] : combined) {
    sets.push_back(set);
    masses.push_back(mass);
    for (std::size_t c = 0; c < frame.size(); ++c)
      result.pignistic[c] += ((set >> c) & 1) * mass / std::popcount(set);
  }
  for (const std::size_t i : descendingOrder(masses))
    result.masses.push_back(describe(sets[i], masses[i], combined, frame));
  for (std::size_t c = 0; c < frame.size(); ++c) {
    const FocalSet single = describe(Set{1} << c, 0, combined, frame);
    result.belief.push_back(single.belief);
    result.plausibility.push_back(single.plausibility);
  }
  result.label = bestClass(result.pignistic);
}

}  // namespace

NameIndex frameOfDiscernment(const std::vector<std::string>& named, const BeliefOptions& options,
                             std::size_t most) {
  NameIndex frame;
  for (const std::string& name : options.classes ? *options.classes : named) frame.add(name);
  if (options.classes) {
    requireOption(frame.size() == options.classes->size(), "classes", "distinct names",
                  quoteList(*options.classes));
  }
  for (const std::string& name : named) {
    if (!frame.find(name))
      fail("invalid-input", "A source names ", quote(name), ", which is not among the classes ",
           quoteList(frame.names()), ".");
  }
  if (frame.size() < 2)
    fail("invalid-input", "Beliefs need two classes or more. List them all in the option classes.");
  if (frame.size() > most)
    fail("too-many-classes", "These beliefs take at most ", most, " classes, and there are ",
         frame.size(), ".");
  return frame;
}

Vector reliabilities(const BeliefOptions& options, std::span<const std::string> sources) {
  Vector shares = options.reliability.resolve(sources, "reliability");
  for (const double share : shares)
    requireOption(share >= 0 && share <= 1, "reliability", "from 0 to 1", share);
  return shares;
}

Beliefs combineBeliefs(const std::vector<BeliefSource>& sources, const BeliefOptions& options) {
  if (sources.empty()) fail("empty-input", "There are no sources to combine.");
  std::vector<std::string> names, named;
  for (const BeliefSource& source : sources) {
    names.push_back(concat("m", names.size() + 1));
    for (const Mass& mass : source.masses)
      named.insert(named.end(), mass.classes.begin(), mass.classes.end());
  }
  const NameIndex frame = frameOfDiscernment(named, options, maxBeliefClasses);
  const Vector reliability = reliabilities(options, names);

  MassFunction combined = massFunction({}, 0, 1, frame);
  double kept = 1;
  for (std::size_t m = 0; m < sources.size(); ++m) {
    kept *= combineWith(combined, massFunction(sources[m], m + 1, reliability[m], frame));
    if (!combined.empty()) continue;
    fail("total-conflict", "Source ", m + 1,
         " rules out every class that the sources before it allow, so ",
         "Dempster's rule is undefined. Give the sources a reliability below 1.");
  }

  Beliefs result{.classes = frame.names(), .conflict = std::max(0.0, 1 - kept)};
  describeAll(combined, frame, result);
  if (result.conflict > 0.9) {
    result.notes.push_back(
        {.code = "high-conflict",
         .severity = Severity::warning,
         .message =
             "Over 90% of the mass fell on contradictions, so the result rests on the little that "
             "the sources share. If they may be wrong, give them a reliability below 1."});
  }
  return result;
}

}  // namespace summa
