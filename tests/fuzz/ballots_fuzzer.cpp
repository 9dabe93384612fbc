// Any text must give an Error, or ballots that name only their own candidates and can be counted.
// The first byte chooses the options.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/common/error.hpp"
#include "core/voting/read_ballots.hpp"

namespace summa {
namespace {

ReadBallotsOptions optionsFor(unsigned choice) {
  ReadBallotsOptions options;
  if (choice % 8 <= static_cast<unsigned>(BallotFormat::ranks))
    options.format = static_cast<BallotFormat>(choice % 8);
  if (choice & 8) options.header = (choice & 16) != 0;
  return options;
}

void checkProfile(const Profile& profile) {
  for (const Ballot& ballot : profile.ballots) {
    if (!(ballot.count >= 0)) std::abort();
    for (const Candidates& tie : ballot.ranking) {
      for (const std::string& name : tie) {
        if (std::ranges::count(profile.candidates, name) != 1) std::abort();
      }
    }
  }
  const Election election(profile);
}

}  // namespace
}  // namespace summa

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view text(reinterpret_cast<const char*>(bytes) + 1, size - 1);
  try {
    summa::checkProfile(summa::readBallots(text, summa::optionsFor(bytes[0])));
  } catch (const summa::Error&) {
    return 0;  // A refusal is a proper outcome.
  }
  return 0;
}
