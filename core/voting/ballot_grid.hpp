// The cells of a table of ballots, and what its titles mean.
#pragma once

#include "core/voting/ballot_text.hpp"

namespace summa::ballots {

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

/// Splits lines at the separator that most of them have.
Grid readGrid(std::span<const BallotLine> lines);

bool allNumbers(const Cells& cells);
bool repeats(const Cells& cells);
/// Such as "0, 1, 2" or "V1, V2, V3".
bool countsUp(const Cells& cells);
bool noneIn(const Cells& cells, const NameIndex& names);

/// Such as "first", "2nd" or "Choice 3".
bool namesPlace(const std::string& title);
/// The rank that "2", "2nd" or "Second choice" gives; or a gap.
double rankIn(const std::string& cell);
/// The title of a column of typed orders, such as "ranking".
bool namesOrder(const std::string& title);
bool namesCount(const std::string& title);
/// Such as "voter" or "id", but not "voter 1".
bool namesIndex(const std::string& title);

/// Drops a caption: short lines above a full one, whose cells occur nowhere else.
void dropCaption(Grid& grid);

/// A form heads its columns "The question [Ann]", "The question [Bo]"; keeps "Ann" and "Bo".
void dropQuestion(Grid& grid);

/// If the last column holds counts, makes it the first, in place of any ids.
void moveCountsToFront(Grid& grid);

/// If the first line numbers the places, keeps just their columns, in order, behind any counts.
void keepPlaceColumns(Grid& grid);

}  // namespace summa::ballots
