#include "core/table/dialect.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"
#include "core/table/cell.hpp"

namespace summa::table {
namespace {

bool startsWithHash(const Row& row) {
  return row.cells.front().starts_with('#') && (!row.startsQuoted || row.filled() == 1);
}

bool isFiller(const Row& row) { return row.lead().empty() || startsWithHash(row); }

/// Rows that start with # count only where there is hardly anything else.
std::vector<const Row*> withoutComments(const std::vector<const Row*>& rows) {
  std::vector<const Row*> plain;
  std::vector<const Row*> doubtful;
  for (const Row* row : rows) {
    if (!startsWithHash(*row)) plain.push_back(row);
    if (!isComment(*row, row->cells.size())) doubtful.push_back(row);
  }
  return plain.size() > 1 ? plain : doubtful;
}

/// A tie goes to the wider, since titles and cut lines are short.
std::size_t commonestWidth(const std::vector<const Row*>& rows) {
  std::size_t best = 0;
  std::size_t bestCount = 0;
  for (const Row* row : rows) {
    const std::size_t width = row->cells.size();
    if (width == best) continue;
    const std::size_t count =
        std::ranges::count_if(rows, [&](const Row* other) { return other->cells.size() == width; });
    if (count > bestCount || (count == bestCount && width > best)) {
      best = width;
      bestCount = count;
    }
  }
  return best;
}

/// For a separator: 1 if the cell is a value, and -1 if it is a word with another separator in it.
/// That tells that "0,5;0,3" is two numbers and not "0", "5;0" and "3".
double support(std::string_view cell, char separator) {
  if (!isWord(cell)) return 1;
  const auto isRival = [&](char c) {
    return c != separator && (c == '\t' || c == ';' || c == '|' || c == ',');
  };
  return std::ranges::any_of(cell, isRival) ? -1 : 0;
}

/// The share of rows of equal width, plus the mean support of their cells.
double tidiness(const Head& head, char separator) {
  constexpr std::size_t cellsJudged = 12;
  const std::vector<const Row*> rows = withoutComments(head.content);
  double regular = 0;
  double cells = 0;
  double values = 0;
  for (const Row* row : rows) {
    if (row->cells.size() != head.width) continue;
    ++regular;
    if (row == rows.front() && rows.size() > 1) continue;
    for (std::size_t i = 0; i < std::min(head.width, cellsJudged); ++i) {
      ++cells;
      values += support(row->cells[i], separator);
    }
  }
  return rows.empty() ? 0 : regular / rows.size() + values / std::max(cells, 1.0);
}

/// A name above numbers such as "0,5", whose commas would otherwise pass for separators.
bool isOneColumn(const Head& byTabs) {
  const std::vector<const Row*> rows = withoutComments(byTabs.content);
  return byTabs.width == 1 && rows.front()->lead().find_first_of(",;|") == std::string_view::npos &&
         std::none_of(rows.begin() + 1, rows.end(), [](const Row* row) {
           return isWord(row->lead()) || row->lead().find(' ') != std::string_view::npos;
         });
}

/// How the cells bear on one decimal mark.
struct Evidence {
  /// Numbers with this mark alone, such as "0.5".
  std::size_t certain = 0;
  /// A number with either mark, such as "1.234", and its line.
  std::string_view doubtful;
  std::size_t line = 0;
};

Evidence evidenceFor(char mark, const Head& head, std::size_t firstLine) {
  constexpr std::size_t enough = 500;
  Evidence evidence;
  for (const Row* row : head.content) {
    if (row->line < firstLine || isComment(*row, head.width)) continue;
    for (const std::string_view cell : row->cells) {
      if (cell.find(mark) == std::string_view::npos || std::isnan(parseNumber(cell, mark)))
        continue;
      if (std::isnan(parseNumber(cell, otherMark(mark)))) {
        if (++evidence.certain == enough) return evidence;
      } else if (evidence.doubtful.empty()) {
        evidence.doubtful = cell;
        evidence.line = row->line;
      }
    }
  }
  return evidence;
}

}  // namespace

Head::Head(std::string_view text, char separator, const FileInfo& file, std::size_t skip)
    : tokeniser_(separator, file) {
  tokeniser_.append(text);
  std::size_t counted = 0;
  for (Row row; counted <= sampleRows && tokeniser_.next(row);) {
    if (skip > 0 && row.line <= skip) continue;
    // Of a long run of empty or comment lines, the last is enough.
    if (rows.size() > 2 * sampleRows && isFiller(row) && isFiller(rows.back())) rows.pop_back();
    if (!isFiller(row)) ++counted;
    rows.push_back(row);
  }
  for (const Row& row : rows) {
    if (!row.lead().empty() && !isDecoration(row)) content.push_back(&row);
  }
  width = commonestWidth(withoutComments(content));
}

bool isDecoration(const Row& row) {
  const std::string_view lead = row.lead();
  if (lead.starts_with("```") || lead.starts_with("~~~")) return true;
  const auto isRule = [](std::string_view cell) {
    return cell.find_first_not_of("-=+:| ") == std::string_view::npos;
  };
  // Short dashes are missing cells, unless they stand between the bars of a Markdown table.
  const bool framed = row.cells.size() > 2 && row.cells.front().empty() && row.cells.back().empty();
  const auto isLong = [&](std::string_view cell) { return cell.size() > (framed ? 0 : 2); };
  return std::ranges::all_of(row.cells, isRule) && std::ranges::any_of(row.cells, isLong);
}

bool isComment(const Row& row, std::size_t width) {
  const std::string_view first = row.cells.front();
  return startsWithHash(row) &&
         (row.cells.size() != width || first == "#" || first.starts_with("# ") ||
          (row.filled() == 1 && !isMissing(first)));
}

char declaredSeparator(std::string_view text) {
  std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  if (line.starts_with('"')) line.remove_prefix(1);
  const bool declares = line.size() > 4 && lowerCase(line.substr(0, 4)) == "sep=" &&
                        line.find_first_not_of(concat("\" ", line.substr(4, 1)), 4) == line.npos;
  return declares && line[4] != '"' && line[4] > 0 ? line[4] : '\0';
}

char detectSeparator(std::string_view text, const FileInfo& file, std::size_t skip) {
  constexpr double handicapOfSpaces = 0.25;  // They also stand inside names and ids.
  char best = '\t';
  double bestScore = -1;
  for (const char separator : {'\t', ';', '|', ',', ' '}) {
    if (separator != '\t' && text.find(separator) == std::string_view::npos) continue;
    const Head head(text, separator, file, skip);
    if (separator == '\t' && isOneColumn(head)) return separator;
    const double score = tidiness(head, separator) - (separator == ' ' ? handicapOfSpaces : 0);
    if (head.width > 1 && score > bestScore) {
      best = separator;
      bestScore = score;
    }
  }
  return best;
}

char detectDecimalMark(const Head& head, std::size_t firstLine, char separator, Notes& notes) {
  const Evidence point = evidenceFor('.', head, firstLine);
  const Evidence comma = evidenceFor(',', head, firstLine);
  const bool undecided = point.certain == comma.certain;
  if (undecided && point.certain == 0 && point.doubtful.empty() && comma.doubtful.empty()) return 0;
  const bool takesComma = undecided
                              ? separator != ',' && point.certain == 0 && point.doubtful.empty()
                              : comma.certain > point.certain;
  const char mark = takesComma ? ',' : '.';

  const bool mixed = point.certain > 0 && comma.certain > 0;
  const bool pointsMayGroup = separator == ';' && undecided;
  const Evidence& doubt = (takesComma && mixed) || comma.doubtful.empty() ? point : comma;
  const bool expected = &doubt == &point && !takesComma && !pointsMayGroup;
  if ((undecided || mixed) && !doubt.doubtful.empty() && !expected) {
    notes.push_back(Note{
        .code = "ambiguous-decimal",
        .severity = Severity::warning,
        .message = concat(quote(doubt.doubtful), " in line ", doubt.line, " was read as ",
                          labelOf(parseNumber(doubt.doubtful, mark)),
                          ", but its mark could be a decimal mark or stand between thousands. Set "
                          "the option decimal to say which."),
        .line = doubt.line});
  }
  return mark;
}

void requireText(std::string_view text) {
  text = text.substr(0, 8192);
  const std::size_t controls = std::ranges::count_if(
      text, [](unsigned char c) { return c < '\t' || (c > '\r' && c < '\x1A'); });
  // A few are allowed, since fixed-width exports pad with NULs. Random bytes have 8%.
  if (controls > 2 && controls * 25 > text.size()) {
    fail("binary-file",
         "This is a binary file, not a table. Save it as CSV, TSV, JSON or .xlsx; if it is text, "
         "set the option encoding.");
  }
}

}  // namespace summa::table
