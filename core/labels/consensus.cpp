#include "core/labels/consensus.hpp"

namespace summa {

void LabelConsensus::begin(const LabelTable& table) {
  prepare(table.classes, table.samples());
  methods = table.methods;
  thresholds = table.thresholds;
  notes = table.notes;
}

void LabelConsensus::end(const LabelTable& table) {
  for (const Vector& column : table.columns) {
    double count = 0, matches = 0;
    for (std::size_t k = 0; k < column.size(); ++k) {
      if (std::isnan(column[k])) continue;
      const auto given = static_cast<std::int32_t>(column[k]);
      ++count;
      matches += labels[k] == undecided ? probabilities[given][k] : labels[k] == given;
    }
    answered.push_back(count);
    agreement.push_back(count > 0 ? matches / count : 0);
  }
  noteUndecided();
}

LabelConsensus majorityVote(LabelColumns input, const MajorityVoteOptions& options) {
  const LabelTable table = toLabelTable(std::move(input), options);
  const Vector weights = relativeWeights(options.weights, table.methods);
  const std::size_t classes = table.classes.size();
  LabelConsensus result;
  result.begin(table);
  result.priors.resize(classes);

  Vector votes;
  for (std::size_t k = 0; k < table.samples(); ++k) {
    votes.assign(classes, 0);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const double given = table.columns[i][k];
      if (!std::isnan(given)) votes[static_cast<std::size_t>(given)] += weights[i];
    }
    if (scaleToShares(votes) == 0) {
      result.setUnanswered(k, Vector(classes, 1.0 / classes));
      continue;
    }
    result.set(k, votes);
    // Towards the priors, tied classes share the sample.
    const double most = *std::max_element(votes.begin(), votes.end());
    for (double& share : votes) share = tiesWithBest(share, most);
    scaleToShares(votes);
    for (std::size_t c = 0; c < classes; ++c) result.priors[c] += votes[c];
  }
  if (scaleToShares(result.priors) == 0)
    fail("empty-input", "No method with a weight labelled any sample.");
  result.end(table);
  return result;
}

}  // namespace summa
