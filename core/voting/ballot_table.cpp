// Ballots in a delimited table, whose first line and first column may hold titles or counts.
#include <initializer_list>

#include "core/voting/ballot_text.hpp"

namespace summa {
namespace {

using Cells = std::vector<std::string>;

/// A rectangle of cells.
struct Grid {
  std::vector<Cells> rows;
  std::vector<std::size_t> lines;

  std::size_t width() const { return rows.front().size(); }
  Cells column(std::size_t j, std::size_t top) const {
    Cells cells;
    for (std::size_t i = top; i < rows.size(); ++i) cells.push_back(rows[i][j]);
    return cells;
  }
  Cells row(std::size_t i, std::size_t left) const {
    return {rows[i].begin() + left, rows[i].end()};
  }
  /// The distinct cells from a row and a column onward.
  NameIndex names(std::size_t top, std::size_t left) const {
    NameIndex index;
    for (std::size_t i = top; i < rows.size(); ++i) {
      for (std::size_t j = left; j < width(); ++j) {
        if (!rows[i][j].empty()) index.add(rows[i][j]);
      }
    }
    return index;
  }
};

bool allNumbers(const Cells& cells) {
  return std::all_of(cells.begin(), cells.end(),
                     [](const auto& cell) { return spelledNumber(cell); });
}

bool noneIn(const Cells& cells, const NameIndex& names) {
  return std::none_of(cells.begin(), cells.end(),
                      [&](const auto& cell) { return names.find(cell); });
}

bool repeats(const Cells& cells) {
  NameIndex seen;
  std::size_t count = 0;
  return std::any_of(cells.begin(), cells.end(),
                     [&](const auto& cell) { return !cell.empty() && seen.add(cell) != count++; });
}

bool startsWithAny(const std::string& cell, std::initializer_list<std::string_view> words) {
  const std::string lower = lowerCase(cell);
  return std::any_of(words.begin(), words.end(),
                     [&](auto word) { return lower.starts_with(word); });
}

bool namesPlace(const std::string& title) {
  return startsWithAny(
      title, {"1st", "first", "choice", "rank", "pref", "place", "pick", "vote", "candidate"});
}
bool namesCount(const std::string& title) {
  return startsWithAny(title, {"count", "votes", "voters", "weight", "occurrence", "freq"});
}
bool namesIndex(const std::string& title) {
  return title.empty() || lowerCase(title) == "id" ||
         startsWithAny(title, {"#", "voter", "ballot", "name", "position", "timestamp"});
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

/// Whether the first column labels or counts the rows, in place of naming candidates.
bool hasMargin(const Grid& grid, std::size_t top) {
  if (grid.width() < 2) return false;
  const Cells margin = grid.column(0, top);
  const NameIndex body = grid.names(top, 1);
  if (allNumbers(margin) && !allNumbers(body.names())) return true;
  if (top == 1) return namesIndex(grid.rows[0][0]) || namesCount(grid.rows[0][0]);
  return margin.size() > 2 && grid.width() > 2 && body.size() < grid.width() &&
         noneIn(margin, body) && !repeats(margin);
}

/// Numbers in a margin are counts, unless they only number the lists.
bool holdsCounts(const Cells& margin, const std::string& title) {
  if (!allNumbers(margin)) return false;
  if (namesCount(title)) return true;
  if (!title.empty() && namesIndex(title)) return false;
  const double first = *spelledNumber(margin.front());
  for (std::size_t i = 0; i < margin.size(); ++i) {
    if (first > 1 || spelledNumber(margin[i]) != first + i) return true;
  }
  return false;
}

struct Layout {
  std::size_t top = 0, left = 0;
  BallotFormat format = BallotFormat::lines;
  bool doubtful = false;
};

Layout detectLayout(const Grid& grid, const ReadBallotsOptions& options, bool header) {
  Layout layout{.top = header, .left = hasMargin(grid, header)};
  // No list names a candidate twice.
  std::size_t badRows = 0, badColumns = 0;
  for (std::size_t i = layout.top; i < grid.rows.size(); ++i)
    badRows += repeats(grid.row(i, layout.left));
  for (std::size_t j = layout.left; j < grid.width(); ++j)
    badColumns += repeats(grid.column(j, layout.top));
  const std::size_t rows = grid.rows.size() - layout.top, columns = grid.width() - layout.left;
  const bool titled = header && !namesPlace(grid.rows[0][layout.left]);

  if (options.format) {
    layout.format = *options.format;
  } else if (titled && badColumns > 0 && allNumbers(grid.names(1, layout.left).names())) {
    layout.format = BallotFormat::ranks;
  } else if (badRows + badColumns > 0) {
    if (badColumns * rows < badRows * columns) layout.format = BallotFormat::columns;
  } else {
    if (rows > 1 && (titled || rows > columns)) layout.format = BallotFormat::columns;
    layout.doubtful = rows > 1 && !header;
  }
  return layout;
}

Layout detectLayout(const Grid& grid, const ReadBallotsOptions& options) {
  if (options.header || options.format == BallotFormat::ranks) {
    if (options.header != false && grid.rows.size() == 1)
      fail("empty-input", "The table has titles but no ballots.");
    requireOption(options.header != false || options.format != BallotFormat::ranks, "header",
                  "true for the format \"ranks\"", "false");
    return detectLayout(grid, options, options.header.value_or(true));
  }
  // Titles occur nowhere else; but neither need the names on a first ballot.
  if (grid.rows.size() > 1 && noneIn(grid.rows[0], grid.names(1, 0))) {
    const Layout layout = detectLayout(grid, options, true);
    if (namesPlace(grid.rows[0][layout.left]) || layout.format == BallotFormat::ranks)
      return layout;
    if (layout.format == BallotFormat::columns && grid.width() > 1) return layout;
  }
  return detectLayout(grid, options, false);
}

Ranking rankingOfNames(const Cells& cells) {
  Ranking ranking;
  for (const std::string& name : cells) {
    if (!name.empty()) ranking.push_back({name});
  }
  return ranking;
}

Ranking rankingOfNumbers(const Cells& cells, const Cells& candidates, std::size_t line) {
  Vector ranks;
  for (const std::string& cell : cells) {
    ranks.push_back(spelledNumber(cell).value_or(gap));
    if (!cell.empty() && std::isnan(ranks.back()))
      failBallot(line, quote(cell) + " is not a rank number.");
  }
  const Ordering ordering(ranks, Direction::lower);
  Ranking ranking;
  ordering.forEachValue([&](std::size_t from, std::size_t to) {
    for (ranking.emplace_back(); from < to; ++from)
      ranking.back().push_back(candidates[ordering[from]]);
  });
  return ranking;
}

Note describe(const Layout& layout, bool counts) {
  const bool columns = layout.format == BallotFormat::columns;
  return {.code = "ballot-layout",
          .severity = layout.doubtful ? Severity::warning : Severity::info,
          .message =
              concat("Each ", columns ? "column" : "line", " was read as a ballot",
                     layout.format == BallotFormat::ranks ? " of rank numbers, 1 being best" : "",
                     layout.top ? ", and the first line as " : "",
                     layout.top ? (counts && columns ? "counts" : "titles") : "",
                     layout.left ? ", and the first column as " : "",
                     layout.left ? (counts && !columns ? "counts" : "labels") : "",
                     ". If that is wrong, set the format or the header.")};
}

}  // namespace

Profile readBallotTable(std::span<const BallotLine> lines, const ReadBallotsOptions& options) {
  const Grid grid = readGrid(lines);
  const Layout layout = detectLayout(grid, options);
  const auto [top, left, format, doubtful] = layout;
  const bool columns = format == BallotFormat::columns;

  const Cells titles = grid.row(0, left);
  const Cells margin = columns ? titles : grid.column(0, top);
  const bool counts =
      (columns ? top : left) && holdsCounts(margin, top && left ? grid.rows[0][0] : "");

  ProfileBuilder builder;
  for (std::size_t b = 0; b < margin.size(); ++b) {
    const std::size_t line = grid.lines[columns ? top : top + b];
    const Cells cells = columns ? grid.column(left + b, top) : grid.row(top + b, left);
    Ranking ranking = format == BallotFormat::ranks ? rankingOfNumbers(cells, titles, line)
                                                    : rankingOfNames(cells);
    if (columns && ranking.empty()) continue;
    builder.add({counts ? *spelledNumber(margin[b]) : 1, std::move(ranking)}, line);
  }
  for (const std::string& title : titles) {
    if (format == BallotFormat::ranks && !title.empty()) builder.addCandidate(title);
  }
  builder.notes.push_back(describe(layout, counts));
  return builder.finish();
}

}  // namespace summa
