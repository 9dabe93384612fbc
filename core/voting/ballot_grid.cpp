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
      cells.push_back(takeName(rest, separator, number));
      if (!cells.back().empty()) width = std::max(width, cells.size());
      requireWithinBallotLimit(cells.size());
    }
    grid.lines.push_back(number);
    // Short lists leave room in the rectangle.
    requireWithinBallotLimit(static_cast<double>(width) * grid.rows.size() / 4);
  }
  for (Cells& cells : grid.rows) cells.resize(width);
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
  if (most > 0) return grid;
  // Spaces part names only if the lines are different orders of the same words.
  Grid words = splitCells(lines, " ");
  const bool orders = grid.names(0, 0).size() > 1 && words.names(0, 0).size() == words.width();
  return orders ? words : grid;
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

bool namesCount(const std::string& title) {
  return hasWord(title, "count counts votes voters weight occurrences freq frequency");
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
