#include "core/table/frame.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"
#include "core/table/cell.hpp"
#include "core/table/levels.hpp"
#include "core/table/names.hpp"
#include "core/table/shape.hpp"
#include "core/table/texts.hpp"

namespace summa::table {
namespace {

using Names = std::vector<std::string_view>;

bool isNumber(std::string_view cell) { return !std::isnan(parseAnyNumber(cell)); }

bool hasNumber(const Row& row) { return std::ranges::any_of(row.cells, isNumber); }

bool hasFraction(const Row& row) {
  return std::ranges::any_of(
      row.cells, [](std::string_view cell) { return isFraction(parseAnyNumber(cell)); });
}

/// The row as a header, without its # and with the corner cell that R leaves out.
Names asNames(const Row& row, const Shape& shape, char separator) {
  Names names = row.cells;
  if (names.front().starts_with('#')) names.front() = trim(names.front().substr(1));
  if (separator == ' ' && names.front().empty() && names.size() > 1) names.erase(names.begin());
  const bool oneShort = names.size() + 1 == shape.width && names.size() < shape.last;
  // A short row with a bare number is more likely data that was cut.
  if (oneShort && shape.startsWithIds &&
      (separator == ' ' || row.startsQuoted || !hasNumber(row))) {
    names.insert(names.begin(), "");
  }
  return names;
}

/// Of several rows of words, the header is the one that tells the most columns apart.
double meritAsHeader(const Row& row, const Names& names, const Shape& shape) {
  Dictionary distinct;
  for (std::size_t i = shape.first + 1; i < names.size(); ++i) {
    if (!names[i].empty() && !names[i].starts_with('(')) distinct.add(names[i]);
  }
  const double merit = distinct.size() + (shape.hasKnownName(names) ? 1.5 : 0);
  return row.cells.front().starts_with('#') ? merit / 2 : merit;
}

/// pandas heads the result of stack() with ",,0": two levels of the index, and the values.
bool headsSeries(const Head& head, const Shape& shape) {
  const Row& row = *head.content.front();
  const auto namesCell = [](const Row* below) {
    return below->cells.size() == 3 && !below->cells[0].empty() && !below->cells[1].empty();
  };
  return shape.width == 3 && row.cells.size() == 3 && row.filled() == 1 &&
         (row.cells[2] == "0" || isWord(row.cells[2])) && head.content.size() > 2 &&
         std::all_of(head.content.begin() + 1, head.content.end(), namesCell);
}

std::size_t findHeader(const Head& head, const Shape& shape, char separator, bool startsAtTop) {
  std::size_t best = nowhere;
  double bestMerit = -1;
  for (std::size_t i = 0; i < head.content.size(); ++i) {
    const Row& row = *head.content[i];
    const Names names = asNames(row, shape, separator);
    const bool comment = isComment(row, shape.width);
    const bool first = best == nowhere || head.content[best]->cells.front().starts_with('#');
    const bool fits =
        shape.isFilledBy(names) && (shape.rejects(names) || (first && shape.isHeadedBy(names)));
    if (fits || (i == 0 && headsSeries(head, shape))) {
      const double merit = meritAsHeader(row, names, shape);
      const bool standsApart = !first && row.line > head.content[i - 1]->line + 1;
      if (merit > bestMerit || (merit == bestMerit && (first || standsApart))) {
        best = i;
        bestMerit = merit;
      }
    } else if (!comment && shape.accepts(row.cells)) {
      break;
    }
    if (startsAtTop && !comment) break;
  }
  return best;
}

/// In a file without a header: the first row that is no title. A row of several words directly
/// above the data is returned too, since it is more likely a header that does not fit.
std::size_t findFirstRow(const Head& head, const Shape& shape, char separator, bool startsAtTop) {
  std::size_t i = 0;
  for (; i + 1 < head.content.size(); ++i) {
    const Row& row = *head.content[i];
    if (isComment(row, shape.width)) continue;
    const bool sentence =
        separator == ' ' ? row.cells.size() != shape.width && isWord(row.cells.front()) &&
                               (row.cells.size() == 1 || isWord(row.cells[1]))
                         : row.filled() == 1 && isWord(row.lead()) &&
                               (row.cells.size() != shape.width ||
                                (shape.width > 1 && row.lead().find(' ') != std::string::npos));
    const bool standsApart = head.content[i + 1]->line > row.line + 1 && !hasNumber(row) &&
                             row.cells.size() != shape.width;
    if (startsAtTop || !(sentence || standsApart)) break;
  }
  return i;
}

void noteTitles(const Head& head, std::size_t top, Frame& frame) {
  for (std::size_t i = 0; i < top; ++i) {
    const Row& row = *head.content[i];
    if (row.lead().starts_with('#')) continue;
    frame.notes.push_back(
        Note{.code = "title-skipped",
             .severity = frame.header ? Severity::info : Severity::warning,
             .message = concat("The table was taken to start in line ", frame.skip + 1, ", below ",
                               quote(row.lead()), ". Set the option skip if it starts elsewhere."),
             .line = row.line});
    return;
  }
}

void skipUnits(const Row& row, const Shape& shape, Frame& frame) {
  const bool onlyDashes =
      std::ranges::all_of(row.cells, [](auto cell) { return cell.empty() || cell == "-"; });
  if (hasNumber(row) || !(onlyDashes || shape.hasWordsForNumbers(row.cells))) return;
  frame.firstDataLine = row.line + 1;
  frame.notes.push_back(
      Note{.code = "units-skipped",
           .severity = Severity::warning,
           .message = concat("Line ", row.line,
                             " has no numbers, unlike the lines below, so it was skipped as "
                             "a row of units. If it is the header, set the option skip to ",
                             row.line - 1, "."),
           .line = row.line});
}

/// pandas puts the name of its index in a row of its own. The corner above it is empty, or names a
/// level of the header.
void takeIndexName(const Head& head, bool hasLevels, Frame& frame) {
  const auto next = std::ranges::find_if(
      head.content, [&](const Row* row) { return row->line >= frame.firstDataLine; });
  if (next == head.content.end() || (*next)->filled() > 1) return;
  const std::string_view name = (*next)->lead();
  std::string& corner = frame.names[frame.first];
  if (Name(corner).ofId() != Likelihood::no) return;
  const bool hasRoom = corner.empty() || Name(corner).isMethodName();
  const bool isPlainWord = isWord(name) && name.find_first_of("0123456789") == name.npos;
  // Otherwise it is a sample whose cells are all missing.
  const bool isIndex = Name(name).ofId() != Likelihood::no
                           ? hasLevels || hasRoom
                           : isPlainWord && (hasLevels || (hasRoom && (*next)->cells.size() == 1));
  if (!isIndex) return;
  corner = name;
  frame.firstDataLine = (*next)->line + 1;
}

void noteNumericHeader(const Row& row, const Shape& shape, Frame& frame) {
  const bool doubtful =
      std::ranges::all_of(row.cells, isNumber) ||
      (hasFraction(row) && !shape.hasKnownName(row.cells) && !shape.hasWordsForNumbers(row.cells));
  if (row.cells.size() < frame.last || !doubtful) return;
  frame.notes.push_back(
      Note{.code = "numeric-header",
           .severity = Severity::warning,
           .message = concat("Line ", row.line,
                             " holds numbers, but was taken as the header. If it is data, "
                             "set the option header to false."),
           .line = row.line});
}

/// Different whole numbers, above rows that all have fractions, may be the names of the columns.
void notePossibleHeader(std::span<const Row* const> rows, Frame& frame) {
  constexpr std::size_t tellingRows = 5;
  const Row& row = *rows.front();
  if (rows.size() <= tellingRows || hasFraction(row)) return;
  Dictionary numbers;
  for (const std::string_view cell : row.cells) {
    const bool isWhole = !cell.empty() && cell.find_first_not_of("0123456789") == cell.npos;
    if (isWhole && !numbers.insert(cell)) return;
  }
  const auto isScores = [](const Row* below) { return hasFraction(*below); };
  if (numbers.size() < 2 || !std::ranges::all_of(rows.subspan(1), isScores)) return;
  frame.notes.push_back(
      Note{.code = "possible-header",
           .severity = Severity::warning,
           .message = concat("Line ", row.line,
                             " was read as data, but it alone has only whole numbers. If it names "
                             "the columns, set the option header to true."),
           .line = row.line});
}

void setNames(const Names& names, Frame& frame) {
  frame.names.resize(std::max(frame.names.size(), names.size()));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].empty()) continue;
    frame.names[i] = names[i];
    std::ranges::replace_if(frame.names[i], [](unsigned char c) { return c < ' '; }, ' ');
    frame.first = std::min(frame.first, i);
    frame.last = std::max(frame.last, i + 1);
  }
  // A header that is too short makes the first row ragged, which is then reported.
  if (names.size() < frame.last) {
    frame.names.resize(frame.last = names.size());
    frame.first = 0;
  }
}

}  // namespace

Frame findFrame(const Head& head, char separator, std::optional<bool> header, bool startsAtTop) {
  if (head.width == 0) fail("empty-input", "The file has no rows of data.");
  const Shape shape(head);
  std::size_t top = header == false ? nowhere : findHeader(head, shape, separator, startsAtTop);
  Frame frame{.header = top != nowhere,
              .names = std::vector<std::string>(shape.width),
              .first = shape.first,
              .last = shape.last};
  if (!frame.header) {
    top = findFirstRow(head, shape, separator, startsAtTop);
    const Row& row = *head.content[top];
    frame.header = header.value_or(row.cells.size() != shape.width && !hasNumber(row));
  }
  const bool mayHaveLevels = frame.header || (!header && !hasNumber(*head.content[top]));
  const std::optional<Levels> levels = mayHaveLevels ? findLevels(head, shape, top) : std::nullopt;
  if (levels) {
    frame.header = true;
    top = levels->top;
  }
  const Row& row = *head.content[top];
  frame.skip = std::max<std::size_t>(row.line, 1) - 1;
  frame.firstDataLine = row.line + (frame.header ? 1 : 0);
  noteTitles(head, top, frame);
  if (levels) {
    setNames({levels->names.begin(), levels->names.end()}, frame);
    frame.firstDataLine = head.content[top + 1]->line + 1;
    frame.notes.push_back(levels->note);
    takeIndexName(head, true, frame);
  } else if (frame.header) {
    setNames(asNames(row, shape, separator), frame);
    if (!header) noteNumericHeader(row, shape, frame);
    if (top + 2 < head.content.size()) skipUnits(*head.content[top + 1], shape, frame);
    takeIndexName(head, top > 0 && areStacked(*head.content[top - 1], row), frame);
  } else if (!header) {
    notePossibleHeader(std::span(head.content).subspan(top), frame);
  }
  const std::string& corner = frame.names[frame.first];
  frame.namesRows = !shape.isNumeric(frame.first) ||
                    (frame.header && (corner.empty() || Name(corner).isMethodName() ||
                                      Name(corner).ofId() == Likelihood::certain));
  return frame;
}

}  // namespace summa::table
