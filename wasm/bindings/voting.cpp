#include "core/voting/read_ballots.hpp"
#include "core/voting/vote.hpp"
#include "wasm/bindings/common.hpp"

namespace summa::js {

/// A ballot may be a bare ranking, and a place a bare name.
template <>
struct Convert<Ballot> {
  static val to(const Ballot& ballot) {
    val object = val::object();
    setField(object, "count", toJs(ballot.count));
    setField(object, "ranking", toJs(ballot.ranking));
    return object;
  }

  static void from(const val& source, Ballot& ballot, const std::string& path) {
    if (source.isArray()) return rankingFrom(source, ballot.ranking, path);
    if (source.isString()) refuse(source, path, "a list of names (readBallots reads text)");
    refuseUnknownKeys(source, path, {"count", "ranking"});
    readField(source, "count", ballot.count, path);
    rankingFrom(source["ranking"], ballot.ranking, path + ".ranking");
  }

  static void rankingFrom(const val& source, Ranking& ranking, const std::string& path) {
    const std::size_t places = listLength(source, path);
    requireWithinBallotLimit(places);
    ranking.resize(places);
    // Paths are only spelled out for an error: there may be a million names.
    for (std::size_t i = 0; i < places; ++i) {
      const val place = source[i];
      const bool tie = place.isArray();
      const std::size_t names = tie ? place["length"].as<std::size_t>() : 1;
      for (std::size_t j = 0; j < names; ++j) {
        const val name = tie ? place[j] : place;
        if (!name.isString()) refuse(name, concat(path, "[", i, "]"), "a name or a list of names");
        ranking[i].push_back(name.as<std::string>());
      }
    }
  }
};

SUMMA_RECORD(Profile, candidates, ballots, notes);
SUMMA_ENUM(BallotFormat, preflib, typed, lines, columns, ranks);
SUMMA_RECORD(ReadBallotsOptions, format, header);
SUMMA_RECORD(BallotsFromScoresOptions, direction, top);
SUMMA_ENUM(VoteRule, plurality, superMajority, approval, borda, instantRunoff, pairwise, copeland,
           schulze);
SUMMA_RECORD(VoteOptions, rule, weights, quota, approvals, points);
SUMMA_RECORD(Tally, candidate, votes);
SUMMA_RECORD(Transfer, from, to, votes);
SUMMA_RECORD(Round, tally, exhausted, eliminated, tied, transfers);
SUMMA_RECORD(PairwiseTable, votes, condorcetWinner, smithSet, cycle);
SUMMA_RECORD(PairwiseWin, winner, loser, votes);
SUMMA_RECORD(VoteResult, rule, candidates, voters, winners, ranking, scores, rounds, pairwise,
             dropped, paths, notes);

namespace {

Profile readBallotText(const std::string& text, const ReadBallotsOptions& options) {
  return readBallots(text, options);
}

}  // namespace

EMSCRIPTEN_BINDINGS(voting) {
  expose<&readBallotText>("readBallots", {"source", "options"});
  expose<&ballotsFromScores>("ballotsFromScores", {"input", "ids", "options"});
  expose<&vote>("vote", {"profile", "options"});
}

}  // namespace summa::js
