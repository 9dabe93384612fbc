#include "core/voting/vote.hpp"

#include "core/voting/read_ballots.hpp"
#include "tests/core/checks.hpp"

namespace summa {
namespace {

TEST_CASE("the slides' ballots elect A, D and B, in each way of writing them") {
  for (const char* text : {"42: A>B>C>D\n26: B>C>D>A\n15: C>D>B>A\n17: D>C>B>A",
                           "42,26,15,17\nA,B,C,D\nB,C,D,C\nC,D,B,B\nD,A,A,A",
                           "count;A;B;C;D\n42;1;2;3;4\n26;4;1;2;3\n15;4;3;1;2\n17;4;3;2;1"}) {
    const Profile profile = readBallots(text);
    CHECK(vote(profile).winners == Candidates{"A"});
    CHECK(vote(profile, {.rule = VoteRule::instantRunoff}).winners == Candidates{"D"});
    CHECK(vote(profile, {.rule = VoteRule::pairwise}).winners == Candidates{"B"});
  }
}

TEST_CASE("a runoff with more ties than it can follow says so, and still places everyone") {
  // Each of 40 voters puts another candidate first, and the next in a ring second.
  Profile profile;
  for (int i = 0; i < 40; ++i)
    profile.ballots.push_back({1, {{concat(i)}, {concat((i + 1) % 40)}}});
  const VoteResult result = vote(profile, {.rule = VoteRule::instantRunoff});
  CHECK(result.winners.size() == 40);
  CHECK(result.notes.front().code == "too-many-ties");
}

}  // namespace
}  // namespace summa
