#include "core/voting/ballot_grid.hpp"

namespace summa::ballots {
namespace {

constexpr std::size_t mostCaptionLines = 5;

/// The runs of letters and of digits, in lower case.
Cells wordsOf(const std::string& title) {
  const auto kindOf = [](char c) { return (c >= 'a' && c <= 'z') + 2 * (c >= '0' && c <= '9'); };
  Cells words;
  int previous = 0;
  for (const char c : lowerCase(title)) {
    if (kindOf(c) != 0 && kindOf(c) != previous) words.emplace_back();
    if (kindOf(c) != 0) words.back() += c;
    previous = kindOf(c);
  }
  return words;
}

bool hasWord(const std::string& title, std::string_view list) {
  const Cells words = wordsOf(title);
  return std::any_of(words.begin(), words.end(),
                     [&](const auto& word) { return table::isListed(word, list); });
}

/// The number in a title, in digits or as an ordinal; or a gap.
double numberIn(const std::string& title) {
  const Cells ordinals =
      wordsOf("first second third fourth fifth sixth seventh eighth ninth tenth");
  for (const std::string& word : wordsOf(title)) {
    if (word.front() <= '9') return spelledNumber(word).value_or(gap);
    const auto ordinal = std::find(ordinals.begin(), ordinals.end(), word);
    if (ordinal != ordinals.end()) return ordinal - ordinals.begin() + 1;
  }
  return gap;
}

std::size_t filled(const Cells& cells) {
  return cells.size() - std::count(cells.begin(), cells.end(), "");
}

Grid splitCells(std::span<const BallotLine> lines, std::string_view separator) {
  Grid grid;
  std::size_t width = 1;
  for (auto [rest, number] : lines) {
    Cells& cells = grid.rows.emplace_back();
    for (; !rest.empty(); rest.remove_prefix(!rest.empty())) {
      const bool quoted = rest.starts_with('"');
      cells.push_back(takeName(rest, separator, number));
      // Case counts, since "Nan" and "None" may stand for election.
      if (!quoted && table::isListed(cells.back(), "NA N/A #N/A <NA> NaN nan NULL null -")) {
        cells.back().clear();
      }
      if (!cells.back().empty()) width = std::max(width, cells.size());
      requireWithinBallotLimit(cells.size());
    }
    grid.lines.push_back(number);
    // Short lists leave room in the rectangle.
    requireWithinBallotLimit(static_cast<double>(width) * grid.rows.size() / 4);
  }
  const std::size_t titles = grid.rows.front().size();
  const auto isOneLonger = [&](const Cells& cells) { return cells.size() == titles + 1; };
  const bool lacksCorner = titles > 1 && grid.rows.size() > 2 && width == titles + 1 &&
                           std::all_of(grid.rows.begin() + 1, grid.rows.end(), isOneLonger);
  for (Cells& cells : grid.rows) cells.resize(width);
  // R writes no title above the names of the rows.
  if (lacksCorner && !repeats(grid.column(0, 1)) && noneIn(grid.rows[0], grid.names(1, 0))) {
    std::rotate(grid.rows[0].begin(), grid.rows[0].end() - 1, grid.rows[0].end());
  }
  return grid;
}

}  // namespace

Grid readGrid(std::span<const BallotLine> lines) {
  std::string_view separator;
  std::ptrdiff_t most = 0;
  for (const std::string_view candidate : {"\t", ";", ","}) {
    const auto count = std::count_if(lines.begin(), lines.end(), [&](const BallotLine& line) {
      return line.text.find(candidate) != std::string_view::npos;
    });
    if (count > most) separator = candidate;
    most = std::max(most, count);
  }
  Grid grid = splitCells(lines, separator);
  const auto isTyped = [](const BallotLine& line) {
    return line.text.find(" > ") != line.text.npos;
  };
  if (most > 0 || std::ranges::any_of(lines, isTyped)) return grid;
  // Spaces part names only if the lines are different orders of the same words, or R quoted them.
  Grid words = splitCells(lines, " ");
  const bool orders = grid.names(0, 0).size() > 1 && words.names(0, 0).size() == words.width();
  return orders || lines.front().text.find("\" \"") != std::string_view::npos ? words : grid;
}

bool allNumbers(const Cells& cells) {
  return std::all_of(cells.begin(), cells.end(),
                     [](const auto& cell) { return spelledNumber(cell); });
}

bool repeats(const Cells& cells) {
  NameIndex seen;
  std::size_t count = 0;
  return std::any_of(cells.begin(), cells.end(),
                     [&](const auto& cell) { return !cell.empty() && seen.add(cell) != count++; });
}

bool noneIn(const Cells& cells, const NameIndex& names) {
  return std::none_of(cells.begin(), cells.end(),
                      [&](const auto& cell) { return names.find(cell); });
}

bool namesPlace(const std::string& title) {
  const Cells words = wordsOf(title);
  const bool ordinal = !words.empty() && words.front().front() > '9' && words.size() == 1 &&
                       !std::isnan(numberIn(title));
  const bool suffixed = words.size() == 2 && words.front().front() <= '9' &&
                        table::isListed(words.back(), "st nd rd th");
  return ordinal || suffixed || hasWord(title, "choice rank pref preference place pick vote");
}

double rankIn(const std::string& cell) {
  return spelledNumber(cell).value_or(namesPlace(cell) ? numberIn(cell) : gap);
}

bool countsUp(const Cells& cells) {
  const auto numberOf = [](const std::string& cell) {
    return spelledNumber(cell).value_or(numberIn(cell));
  };
  const double first = numberOf(cells.front());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if ((first != 0 && first != 1) || numberOf(cells[i]) != first + i) return false;
  }
  return true;
}

bool namesOrder(const std::string& title) {
  return table::isListed(lowerCase(title),
                         "ranking rankings ballot order preference preferences vote");
}

bool namesCount(const std::string& title) {
  return title == "n" ||
         hasWord(title, "count counts votes voters weight occurrences freq frequency");
}

bool namesIndex(const std::string& title) {
  return title.empty() || title == "#" ||
         (std::isnan(numberIn(title)) && hasWord(title, "id voter ballot name position timestamp"));
}

void dropCaption(Grid& grid) {
  std::size_t top = 0;
  while (top < grid.rows.size() && 2 * filled(grid.rows[top]) <= grid.width()) ++top;
  if (top == 0 || top > mostCaptionLines || top + 1 >= grid.rows.size()) return;
  // The full line must hold titles; otherwise the short ones are short ballots.
  const NameIndex body = grid.names(top + 1, 0);
  for (std::size_t i = 0; i <= top; ++i) {
    if (!noneIn(grid.rows[i], body)) return;
  }
  grid.rows.erase(grid.rows.begin(), grid.rows.begin() + top);
  grid.lines.erase(grid.lines.begin(), grid.lines.begin() + top);
}

void dropQuestion(Grid& grid) {
  Cells& titles = grid.rows.front();
  const std::size_t opening = titles.back().rfind(" [");
  if (opening == std::string::npos) return;
  const std::string question = titles.back().substr(0, opening + 2);
  const auto asks = [&](const std::string& title) {
    return title.starts_with(question) && title.ends_with(']');
  };
  if (std::ranges::count_if(titles, asks) < 2 || !noneIn(titles, grid.names(1, 0))) return;
  for (std::string& title : titles) {
    if (asks(title)) title = title.substr(question.size(), title.size() - question.size() - 1);
  }
}

void moveCountsToFront(Grid& grid) {
  if (grid.width() < 2 || grid.rows.size() < 2) return;
  const std::size_t last = grid.width() - 1;
  const std::string& title = grid.rows[0][last];
  // Above rank numbers, "weight" or "N" could be a candidate.
  const bool titled =
      title == "n" || table::isListed(lowerCase(title), "count counts votes voters freq frequency");
  if (!allNumbers(grid.column(last, titled ? 1 : 0))) return;
  const auto lacksNumbers = [&](const Cells& row) {
    return std::none_of(row.begin(), row.end() - 1, spelledNumber);
  };
  if (!titled && !std::all_of(grid.rows.begin(), grid.rows.end(), lacksNumbers)) return;
  const bool hasIndex = titled && namesIndex(grid.rows[0][0]);
  for (Cells& row : grid.rows) {
    std::rotate(row.begin(), row.end() - 1, row.end());
    if (hasIndex) row.erase(row.begin() + 1);
  }
}

void keepPlaceColumns(Grid& grid) {
  const Cells& titles = grid.rows.front();
  Vector places;
  for (const std::string& title : titles)
    places.push_back(namesPlace(title) ? numberIn(title) : gap);
  const Ordering ordering(places, Direction::lower);
  if (ordering.size() < 2) return;

  std::vector<std::size_t> kept;
  if (const auto counts = std::find_if(titles.begin(), titles.end(), namesCount);
      counts != titles.end()) {
    kept.push_back(counts - titles.begin());
  }
  for (std::size_t place = 0; place < ordering.size(); ++place) kept.push_back(ordering[place]);
  for (Cells& row : grid.rows) {
    Cells cells;
    for (const std::size_t j : kept) cells.push_back(row[j]);
    row = std::move(cells);
  }
}

}  // namespace summa::ballots
