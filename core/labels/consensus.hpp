#pragma once

#include "core/common/rule_options.hpp"
#include "core/labels/label_table.hpp"

namespace summa {

/// What every label model gives.
struct LabelConsensus : Classification {
  std::vector<std::string> methods;
  Vector priors;  ///< The estimated share of each class.
  /// For each method, how many samples it labelled, and the share of those on which it gave the
  /// consensus. An undecided sample counts by the probability of the method's answer.
  Vector answered;
  Vector agreement;
  std::optional<Vector> thresholds;

  void begin(const LabelTable& table);
  /// Call once the samples are set.
  void end(const LabelTable& table);
};

struct MajorityVoteOptions : CutOptions {
  /// Each method's number of votes. Unset: equal.
  std::optional<Factors> weights;
};

/// The label that most methods give. The probabilities are the shares of the vote.
LabelConsensus majorityVote(LabelColumns input, const MajorityVoteOptions& options = {});

}  // namespace summa
