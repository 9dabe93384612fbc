// Belief functions: Dempster's rule for sources that need not divide the classes in the same way.
#pragma once

#include <optional>

#include "core/common/name_index.hpp"
#include "core/common/rule_options.hpp"
#include "core/labels/classification.hpp"

namespace summa {

/// A set of classes is a 64-bit mask.
inline constexpr std::size_t maxBeliefClasses = 64;
inline constexpr std::size_t maxFocalSets = 4096;
inline constexpr std::size_t maxOneVersusAllClasses = 200;

/// The mass on "the class is one of these".
struct Mass {
  std::vector<std::string> classes;
  double mass = gap;
};

struct BeliefSource {
  /// What these leave of 1 goes to "any class"; or, for one versus all, to all the other classes.
  std::vector<Mass> masses;
  bool oneVersusAll = false;
};

struct BeliefOptions {
  /// Every possible class. Unset: those that the sources name.
  std::optional<std::vector<std::string>> classes;
  /// The share of a source's mass that is kept; the rest goes to "any class".
  Factors reliability;
};

struct FocalSet : Mass {
  double belief = 0;
  double plausibility = 0;
};

struct Beliefs {
  std::vector<std::string> classes;
  std::vector<FocalSet> masses;  ///< Largest first.
  double conflict = 0;
  Vector belief;
  Vector plausibility;
  Vector pignistic;
  std::int32_t label = undecided;
  Notes notes;
};

Beliefs combineBeliefs(const std::vector<BeliefSource>& sources, const BeliefOptions& options = {});

/// `probabilities` holds the pignistic probabilities.
struct BeliefTable : Classification {
  std::vector<Vector> belief;
  std::vector<Vector> plausibility;
  Vector conflict;
};

/// Dempster's rule for each sample. Each column, named `method:class` or just `class`, is a
/// one-versus-all classifier.
BeliefTable combineOneVersusAll(const Columns& table, const BeliefOptions& options = {});

/// The classes of the options, or else the distinct ones among `named`: from two to `most`.
NameIndex frameOfDiscernment(const std::vector<std::string>& named, const BeliefOptions& options,
                             std::size_t most);
Vector reliabilities(const BeliefOptions& options, std::span<const std::string> sources);

}  // namespace summa
