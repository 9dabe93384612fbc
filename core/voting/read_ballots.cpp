// PrefLib's order files and typed ballots, which both have a count and an order on each line.
#include <algorithm>
#include <array>

#include "core/voting/ballot_text.hpp"

namespace summa {
namespace {

constexpr auto none = std::string_view::npos;

struct BallotFile {
  std::vector<BallotLine> comments;
  std::vector<BallotLine> lines;
};

/// Books write a preference as A ≻ B ∼ C.
std::string withPlainRelations(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, char>, 4> signs{
      {{"≻", '>'}, {"≺", '<'}, {"∼", '='}, {"~", '='}}};
  std::string plain;
  while (!text.empty()) {
    const auto sign =
        std::ranges::find_if(signs, [text](const auto& s) { return text.starts_with(s.first); });
    plain += sign == signs.end() ? text.front() : sign->second;
    text.remove_prefix(sign == signs.end() ? 1 : sign->first.size());
  }
  return plain;
}

BallotFile splitLines(std::string_view text) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  BallotFile file;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    // "#" alone may be the title of a table's first column.
    if (line.starts_with('#') && line.find_first_of(",;\t") != 1) {
      file.comments.push_back({trim(line.substr(1)), number});
    } else if (line.find_first_not_of(" \t,;") != none && !line.starts_with("sep=") &&
               !line.starts_with("```")) {
      file.lines.push_back({line, number});
    }
    requireWithinBallotLimit(file.lines.size() + file.comments.size());
  }
  return file;
}

/// What follows `key` and a colon in a comment.
std::optional<std::string_view> field(const BallotFile& file, std::string_view key) {
  for (const auto& [text, number] : file.comments) {
    if (text.starts_with(key)) return trim(text.substr(text.find(':') + 1));
  }
  return std::nullopt;
}

std::optional<double> countOf(std::string_view line) {
  const std::size_t colon = line.find(':');
  return colon == none ? std::nullopt : spelledNumber(line.substr(0, colon));
}

/// A ">" without spaces in a line with separators is more likely part of a name, as in c.76A>T.
bool looksTyped(const BallotLine& line) {
  const std::string_view text = line.text;
  if (text.find(" > ") != none || text.find(" < ") != none || text.find(" = ") != none) return true;
  if (text.find_first_of(",;\t") == none) return text.find_first_of(">=<") != none || countOf(text);
  if (!countOf(text)) return false;
  if (text.find(": ") != none) return true;
  // "9:05,Ann,Bo" starts with a time, but "9:15,2,7" with a count.
  const std::size_t colon = text.find(':');
  const bool isTime = text.find_first_not_of("0123456789", colon + 1) == colon + 3 &&
                      text.find_first_not_of("0123456789:,{} ") != none;
  return colon == text.rfind(':') && !isTime;
}

BallotFormat detectFormat(const BallotFile& file) {
  if (field(file, "ALTERNATIVE NAME") || field(file, "NUMBER ALTERNATIVES")) {
    return BallotFormat::preflib;
  }
  const bool typed = std::any_of(file.lines.begin(), file.lines.end(), looksTyped);
  return typed ? BallotFormat::typed : BallotFormat::lines;
}

/// These would pass for a table of names.
void refuseOtherFormats(const std::vector<BallotLine>& lines) {
  const std::string_view first = trim(lines.front().text);
  if (first == "[" || first == "{" || first.starts_with("[[") || first.starts_with("[{") ||
      first.starts_with("[\"")) {
    failBallot(lines.front().number, "this is JSON. Pass its lists to vote, or save them as CSV.");
  }
  // It has the number of candidates, a line for each, and then three totals.
  const double candidates = spelledNumber(first).value_or(0);
  if (candidates >= 2 && candidates + 2 < lines.size() && lines[1].text.starts_with("1,") &&
      lines[2].text.starts_with("2,") && !spelledNumber(lines[1].text.substr(2))) {
    failBallot(
        lines.front().number,
        "this is PrefLib's former format. Use the current file, whose header starts with #.");
  }
}

/// `{A, B}`, from just after its opening brace.
void takeBracedTie(std::string_view& rest, std::size_t line, Candidates& place) {
  for (char stop = ','; stop != '}'; rest.remove_prefix(1)) {
    std::string name = takeName(rest, ",=}", line);
    if (rest.empty()) failBallot(line, "a brace is not closed.");
    if (!name.empty()) place.push_back(std::move(name));
    stop = rest.front();
  }
  rest = trim(rest);
}

Profile readTyped(const BallotFile& file) {
  // Commas part the places, unless a line with ">" shows that they occur within names.
  const bool commas = std::none_of(file.lines.begin(), file.lines.end(), [](const auto& line) {
    return line.text.find('>') != none && line.text.find(',') != none;
  });
  ProfileBuilder builder;
  for (const BallotLine& line : file.lines) builder.add(parseBallot(line, commas), line.number);
  return builder.finish();
}

/// The header's alternatives: their numbers, and a distinct name for each.
std::pair<NameIndex, NameIndex> readAlternatives(const BallotFile& file) {
  constexpr std::string_view key = "ALTERNATIVE NAME";
  NameIndex numbers, names;
  for (const auto& [text, line] : file.comments) {
    const std::size_t colon = text.find(':');
    if (!text.starts_with(key) || colon == none) continue;
    const std::string number(trim(text.substr(key.size(), colon - key.size())));
    if (numbers.find(number))
      failBallot(line, concat("alternative ", quote(number), " is named twice."));
    std::string name(trim(text.substr(colon + 1)));
    if (name.empty()) name = number;
    while (names.find(name)) name += concat(" (", number, ")");
    numbers.add(number);
    names.add(name);
  }
  return {std::move(numbers), std::move(names)};
}

Profile readPreflib(const BallotFile& file) {
  const std::string type = lowerCase(field(file, "DATA TYPE").value_or("toi"));
  if (type != "soc" && type != "soi" && type != "toc" && type != "toi") {
    fail("invalid-ballot", "This PrefLib file is of the type ", quote(type),
         ". Only the order formats can be read: soc, soi, toc and toi.");
  }
  const auto [numbers, names] = readAlternatives(file);
  ProfileBuilder builder;
  for (const std::string& name : names.names()) builder.addCandidate(name);

  double voters = 0;
  for (const BallotLine& line : file.lines) {
    if (!countOf(line.text))
      failBallot(line.number, "a PrefLib order starts with a count, as in 42: 1,2.");
    Ballot ballot = parseBallot(line, true);
    for (Candidates& place : ballot.ranking) {
      for (std::string& name : place) {
        if (const auto index = numbers.find(name)) {
          name = names.names()[*index];
        } else if (names.size() > 0) {
          failBallot(line.number, concat("the header names no alternative ", quote(name), "."));
        }
      }
    }
    voters += ballot.count;
    builder.add(std::move(ballot), line.number);
  }

  const auto stated = spelledNumber(field(file, "NUMBER VOTERS").value_or(""));
  if (stated && *stated != voters) {
    builder.notes.push_back(
        {.code = "voter-count-differs",
         .severity = Severity::warning,
         .message = concat("The header states ", *stated, " voters, but the ballots count ", voters,
                           ". The file may be cut short or edited.")});
  }
  return builder.finish();
}

}  // namespace

Ballot parseBallot(const BallotLine& line, bool commas) {
  std::string_view rest = trim(line.text);
  Ballot ballot;
  if (const auto count = countOf(rest)) {
    ballot.count = *count;
    rest = trim(rest.substr(rest.find(':') + 1));
  } else if (const std::size_t colon = rest.find(": "); colon < rest.find_first_of("\">=")) {
    failBallot(line.number, concat(quote(rest.substr(0, colon)), " is not a count. Write a plain ",
                                   "number, or put a name with a colon in quotation marks."));
  }
  rest = rest.substr(0, rest.find_last_not_of(",; \t") + 1);

  const std::string_view stops = commas ? "><=," : "><=";
  for (char relation = '>'; !rest.empty();) {
    Candidates& place = relation == '=' ? ballot.ranking.back() : ballot.ranking.emplace_back();
    if (rest.starts_with('{')) {
      takeBracedTie(rest = rest.substr(1), line.number, place);
    } else if (place.push_back(takeName(rest, stops, line.number)); place.back().empty()) {
      failBallot(line.number, "a name is missing. A ballot looks like 42: A > B = C.");
    }
    if (rest.empty()) break;
    relation = rest.front();
    rest = trim(rest.substr(1));
    if (relation == '<' || stops.find(relation) == none || rest.empty()) {
      failBallot(line.number, "write the names from best to worst, as in 42: A > B = C.");
    }
  }
  std::erase(ballot.ranking, Candidates{});
  return ballot;
}

Profile readBallots(std::string_view text, const ReadBallotsOptions& options) {
  const bool bookish = text.find("≻") != none || text.find("≺") != none;
  const std::string plain = bookish ? withPlainRelations(text) : "";
  const BallotFile file = splitLines(bookish ? plain : text);
  const BallotFormat format = options.format ? *options.format : detectFormat(file);
  if (format == BallotFormat::preflib) return readPreflib(file);
  if (!options.format && !file.lines.empty()) {
    refuseOtherFormats(file.lines);
    if (!countOf(file.lines.front().text)) {
      if (auto profile = readColumnOfOrders(file.lines)) return std::move(*profile);
    }
  }
  if (format == BallotFormat::typed || file.lines.empty()) return readTyped(file);
  return readBallotTable(file.lines, options);
}

}  // namespace summa
