#include "core/table/shape.hpp"

#include <algorithm>
#include <cmath>

#include "core/table/cell.hpp"
#include "core/table/names.hpp"

namespace summa::table {

Shape::Shape(const Head& head) : width(head.width), first(width), kinds_(width) {
  std::vector<const Row*> rows;
  for (const Row* row : head.content) {
    if (row->cells.size() == width && !isComment(*row, width)) rows.push_back(row);
  }
  Dictionary ids;
  for (const Row* row : rows) {
    const std::string_view id = row->cells.front();
    if (!ids.insert(id) || isFraction(parseAnyNumber(id))) startsWithIds = false;
    for (std::size_t i = 0; i < width; ++i) {
      if (row->cells[i].empty()) continue;
      first = std::min(first, i);
      last = std::max(last, i + 1);
    }
  }
  first = std::min(first, width - 1);
  countWords(rows);
  // Titles and headers are at the top, so the lower half shows what the data is like.
  for (std::size_t i = 0; i < width; ++i) surveyColumn(i, std::span(rows).subspan(rows.size() / 2));
}

void Shape::countWords(const std::vector<const Row*>& rows) {
  for (const Row* row : rows) {
    const std::size_t known = words_.size();
    for (const std::string_view cell : row->cells) {
      if (!isWord(cell)) continue;
      const std::size_t word = words_.add(cell);
      recurs_.resize(words_.size());
      if (word < known) recurs_[word] = true;
    }
  }
}

bool Shape::recurs(std::string_view word) const {
  const std::size_t index = words_.find(word);
  return index != nowhere && recurs_[index];
}

void Shape::surveyColumn(std::size_t column, std::span<const Row* const> rows) {
  std::size_t numbers = 0;
  std::size_t words = 0;
  std::size_t labels = 0;
  for (const Row* row : rows) {
    const std::string_view cell = row->cells[column];
    const double number = parseAnyNumber(cell);
    if (!std::isnan(number)) {
      ++numbers;
      hasFractions_ = hasFractions_ || isFraction(number);
      greatest_ = std::max(greatest_, number);
    } else if (!isMissing(cell)) {
      ++words;
      if (recurs(cell)) ++labels;
    }
  }
  if (numbers > 0 && numbers >= words) {
    kinds_[column] = Kind::numbers;
  } else if (2 * labels > words) {
    kinds_[column] = Kind::labels;
  }
  if (kinds_[column] != Kind::other) ++telling_;
}

Shape::Fit Shape::fitOf(Line cells) const {
  Fit fit;
  for (std::size_t i = 0; i < std::min(cells.size(), width); ++i) {
    if (kinds_[i] == Kind::other || isMissing(cells[i])) continue;
    const double number = parseAnyNumber(cells[i]);
    const bool like = isNumeric(i) ? !std::isnan(number) : recurs(cells[i]);
    ++(like ? fit.like : fit.unlike);
    if (isNumeric(i) && !like) ++fit.wordsForNumbers;
    fit.hasFraction = fit.hasFraction || isFraction(number);
  }
  return fit;
}

bool Shape::isFilledBy(Line cells) const {
  const auto isEmpty = [](std::string_view cell) { return cell.empty(); };
  if (cells.size() < last) return false;
  if (cells.size() > width && !std::ranges::all_of(cells.subspan(width), isEmpty)) return false;
  const std::size_t filled = cells.size() - std::ranges::count_if(cells, isEmpty);
  const bool lacksCorner = cells[first].empty();
  return filled > 0 && 2 * (filled + (lacksCorner ? 1 : 0)) > last - first;
}

bool Shape::accepts(Line cells) const {
  const Fit fit = fitOf(cells);
  return cells.size() >= last && cells.size() <= width && 2 * fit.like > telling_;
}

bool Shape::rejects(Line cells) const {
  const Fit fit = fitOf(cells);
  return fit.unlike > fit.like && (!fit.hasFraction || fit.wordsForNumbers > 0);
}

bool Shape::hasWordsForNumbers(Line cells) const {
  const Fit fit = fitOf(cells);
  return fit.wordsForNumbers > 0 && fit.unlike > fit.like && cells.size() >= last;
}

bool Shape::hasKnownName(Line cells) const {
  const auto isKnown = [&](std::string_view cell) {
    const Name name(cell);
    return name.ofId() == Likelihood::certain || name.ofTruth() == Likelihood::certain ||
           (name.isMethodName() && !recurs(cell));
  };
  return cells.size() >= last && last > 0 && (isKnown(cells[first]) || isKnown(cells[last - 1]));
}

/// 0, 1, 2, … as pandas names columns, or 1, 2, 3, …, above data that is plainly different.
bool Shape::countsColumns(Line cells) const {
  const std::size_t from = isNumeric(first) ? first : first + 1;
  if (last < from + 3) return false;
  const double start = parseAnyNumber(cells[from]);
  if (start != 0 && start != 1) return false;
  for (std::size_t i = from; i < last; ++i) {
    if (cells[i] != labelOf(start + (i - from))) return false;
  }
  return hasFractions_ || greatest_ + 1 < start + (last - from);
}

/// Empty or such as "gene", above ids that are words.
bool Shape::namesIds(std::string_view corner) const {
  if (!startsWithIds || isNumeric(first) || last < first + 2) return false;
  return corner.empty() || (Name(corner).ofId() != Likelihood::no &&
                            corner.find_first_of("0123456789") == corner.npos);
}

bool Shape::isHeadedBy(Line cells) const {
  const Fit fit = fitOf(cells);
  if (hasKnownName(cells) || namesIds(cells[first])) return true;
  if (fit.hasFraction) return false;
  if (fit.like == 0) return std::ranges::any_of(cells.subspan(first + (last - first > 1)), isWord);
  const bool lacksCorner = cells[first].empty() && startsWithIds;
  return fit.wordsForNumbers > 0 || lacksCorner || countsColumns(cells);
}

}  // namespace summa::table
