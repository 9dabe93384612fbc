// Ballots in a delimited table, whose first line and first column may hold titles or counts.
#include "core/voting/ballot_grid.hpp"

namespace summa {
namespace {

using namespace ballots;

bool allRanks(const Cells& cells) {
  return std::none_of(cells.begin(), cells.end(),
                      [](const auto& cell) { return std::isnan(rankIn(cell)); });
}

/// Whether the first column labels or counts the rows, in place of naming candidates.
bool hasMargin(const Grid& grid, std::size_t top) {
  if (grid.width() < 2) return false;
  const Cells margin = grid.column(0, top);
  const NameIndex body = grid.names(top, 1);
  if (allNumbers(margin) && !allNumbers(body.names())) return true;
  const Cells& titles = grid.rows.front();
  if (top == 1) return namesCount(titles[0]) || (namesIndex(titles[0]) && !namesIndex(titles[1]));
  return margin.size() > 2 && grid.width() > 2 && body.size() < grid.width() &&
         noneIn(margin, body) && !repeats(margin);
}

/// Numbers in a margin are counts, unless they only number the lists.
bool holdsCounts(const Cells& margin, const std::string& title) {
  if (margin.empty() || !allNumbers(margin)) return false;
  if (namesCount(title)) return true;
  if (!title.empty() && namesIndex(title)) return false;
  return !countsUp(margin);
}

struct Layout {
  std::size_t top = 0, left = 0;
  BallotFormat format = BallotFormat::lines;
  bool doubtful = false;
};

Layout detectLayout(const Grid& grid, const ReadBallotsOptions& options, bool header) {
  if (header && grid.rows.size() == 1) return {.top = 1};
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
  } else if (header && !titled && badRows <= badColumns) {
    layout.format = BallotFormat::lines;
  } else if (titled && badColumns > 0 && allRanks(grid.names(1, layout.left).names())) {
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
    requireOption(options.header != false || options.format != BallotFormat::ranks, "header",
                  "true for the format \"ranks\"", "false");
    return detectLayout(grid, options, options.header.value_or(true));
  }
  // pandas and R leave the corner empty, and their row numbers may equal the titles.
  if (grid.rows[0][0].empty() && noneIn(grid.rows[0], grid.names(1, 1))) {
    return detectLayout(grid, options, true);
  }
  // Titles occur nowhere else; but neither need the names on a first ballot.
  if (!noneIn(grid.rows[0], grid.names(1, 0))) return detectLayout(grid, options, false);
  const Layout titled = detectLayout(grid, options, true);
  const bool columns = titled.format == BallotFormat::columns && grid.width() > 1;
  const bool numbered = grid.rows.size() > 2 && grid.width() > 1 && countsUp(grid.rows[0]);
  if (namesPlace(grid.rows[0][titled.left]) || titled.format == BallotFormat::ranks || columns ||
      numbered) {
    return titled;
  }
  Layout untitled = detectLayout(grid, options, false);
  untitled.doubtful |= grid.rows.size() > 1 && grid.width() > 1;
  return untitled;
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
    ranks.push_back(rankIn(cell));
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
  Grid grid = readGrid(lines);
  if (options.header != false) {
    dropCaption(grid);
    dropQuestion(grid);
    if (options.format.value_or(BallotFormat::lines) == BallotFormat::lines) keepPlaceColumns(grid);
  }
  if (options.format != BallotFormat::columns) moveCountsToFront(grid);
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
  if (format == BallotFormat::ranks && grid.names(top, left).find("0")) {
    builder.notes.push_back({.code = "rank-zero",
                             .severity = Severity::warning,
                             .message = "The rank 0 was read as better than 1. If it means that a "
                                        "candidate is not ranked, leave those cells empty."});
  }
  return builder.finish();
}

std::optional<Profile> readColumnOfOrders(std::span<const BallotLine> lines) {
  constexpr std::size_t linesJudged = 20;
  Grid grid = readGrid(lines.first(std::min(lines.size(), linesJudged)));
  const auto isOrder = [](const std::string& cell) {
    return cell.find(" > ") != std::string::npos || cell.find('>') != cell.rfind('>');
  };
  std::size_t orders = 0;
  while (orders < grid.width() && std::ranges::none_of(grid.column(orders, 0), isOrder)) ++orders;
  if (orders == grid.width()) return std::nullopt;
  const std::size_t top = namesOrder(grid.rows[0][orders]) ? 1 : 0;
  const bool withCounts = grid.width() == 2 && allNumbers(grid.column(1 - orders, 0));
  const std::string_view first = lines.front().text;
  const bool quoted = first.starts_with('"') && first.find('"', 1) == first.size() - 1;
  if (top == 0 && !withCounts && !quoted) return std::nullopt;

  grid = readGrid(lines);
  if (orders >= grid.width()) return std::nullopt;
  Cells counts;
  for (std::size_t j = 0; j < grid.width(); ++j) {
    const std::string title = top ? grid.rows[0][j] : "";
    if (j == orders || (top && !namesCount(title))) continue;
    if (top || holdsCounts(grid.column(j, 0), title)) counts = grid.column(j, top);
  }
  ProfileBuilder builder;
  for (std::size_t i = top; i < grid.rows.size(); ++i) {
    Ballot ballot = parseBallot({grid.rows[i][orders], grid.lines[i]}, false);
    if (!counts.empty()) {
      const auto count = spelledNumber(counts[i - top]);
      if (!count) failBallot(grid.lines[i], quote(counts[i - top]) + " is not a count.");
      ballot.count = *count;
    }
    builder.add(std::move(ballot), grid.lines[i]);
  }
  return builder.finish();
}

}  // namespace summa
