#include "core/table/grid.hpp"

#include <algorithm>

#include "core/common/limits.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

constexpr std::size_t previewRows = 8;
constexpr std::size_t mostFooterRows = 8;

Row rowOf(const std::vector<std::string>& cells, std::size_t line) {
  return {{cells.begin(), cells.end()}, line, Vector(cells.size(), gap)};
}

}  // namespace

Grid::Grid(const Frame& frame, Plan plan) : frame_(frame), plan_(std::move(plan)) {
  if (!plan_.transposed) {
    for (const std::string& name : frame_.names) addColumn(name);
  } else if (frame_.header) {
    storeAsColumn(rowOf(frame_.names, frame_.skip + 1));
    columns.front().heading = "id";
  }
}

Column& Grid::addColumn(std::string_view heading) {
  const std::size_t index = columns.size();
  if (index == maxColumns) {
    fail("too-large", "The table has more than ", maxColumns, " methods. ",
         plan_.transposed
             ? "If its rows are the samples, leave out the option layout."
             : "If its rows are the methods, set the option layout to \"transposed\".");
  }
  Column& column = columns.emplace_back();
  column.heading = heading;
  if (index < plan_.keepsText.size() ? plan_.keepsText[index] : plan_.keepsOtherText) {
    column.texts.emplace();
    textColumns_.push_back(index);
  }
  return column;
}

bool Grid::repeatsHeader(const Row& row) const {
  return frame_.header && rows_ > 0 && std::ranges::equal(row.cells, frame_.names) &&
         std::ranges::all_of(row.cells, [](auto cell) { return cell.empty() || isWord(cell); });
}

/// Totals, or a remark such as "(20 rows)" or GEO's "!series_matrix_table_end".
bool Grid::mayBeFooter(const Row& row) const {
  const std::string_view lead = row.lead();
  if (row.cells.size() < frame_.last) {
    return row.filled() == 1 && (lead.find(' ') != lead.npos || lead.starts_with('!'));
  }
  const bool mayBeName = lead.size() <= 16 && (lead.back() < '0' || lead.back() > '9');
  if (!mayBeName || rows_ == 0) return false;
  if (const Name name(lead); !name.isSummary() && !name.isStatistic()) return false;
  // In a row of labels, "average" is one of them.
  return 2 * static_cast<std::size_t>(std::ranges::count_if(row.cells, isWord)) <=
         row.cells.size() + 1;
}

void Grid::add(const Row& row) {
  if (row.line < frame_.firstDataLine) return;
  if (row.lead().empty()) {
    if (!plan_.keepsEmptyRows || row.cells.size() != frame_.names.size()) return;
    ++emptyRows_;
    // pandas writes "" for a missing cell that is alone in its row, so that is no mere blank line.
    if (row.startsQuoted && row.cells.size() == 1) releaseHeldRows();
    return;
  }
  if (isComment(row, frame_.names.size()) || isDecoration(row) || repeatsHeader(row)) return;
  if (held_.size() < mostFooterRows && mayBeFooter(row)) {
    held_.push_back({{row.cells.begin(), row.cells.end()}, row.line});
    return;
  }
  if (!held_.empty() || emptyRows_ > 0) releaseHeldRows();
  store(row);
}

void Grid::releaseHeldRows() {
  for (const HeldRow& row : held_) store(rowOf(row.cells, row.line));
  held_.clear();
  for (; emptyRows_ > 0; --emptyRows_) {
    store(rowOf(std::vector<std::string>(frame_.names.size()),
                std::max(nextLine_, frame_.firstDataLine)));
  }
}

void Grid::requireWidth(const Row& row) const {
  const std::size_t width = frame_.names.size();
  const std::size_t found = row.cells.size();
  const bool cut = found < frame_.last;
  const auto isFilled = [](std::string_view cell) { return !cell.empty(); };
  if (!cut && std::none_of(row.cells.begin() + std::min(width, found), row.cells.end(), isFilled)) {
    return;
  }
  throw Error("ragged-rows",
              concat("Line ", row.line, " has ", counted(found, "cell"), ", but ", width,
                     width == 1 ? " is" : " are", " expected. ",
                     cut ? "If it was not cut short, write NA for each missing cell."
                         : "Put quotation marks around a cell that holds the separator.",
                     rows_ == 0 ? " If the table starts here, set the option skip." : ""),
              {row.line, std::min(width, found) + 1});
}

void Grid::store(const Row& row) {
  if (row.cells.size() != frame_.names.size()) requireWidth(row);
  ++rows_;
  if (load() > 1) {
    throw Error("too-large",
                concat("By line ", row.line, " the table is past the limit of ",
                       maxCells / 1'000'000, " million cells. Use fewer samples or methods."),
                {row.line});
  }
  if (onlyCounts) return;
  if (plan_.transposed) return storeAsColumn(row);

  if (row.line != nextLine_) lineJumps_.emplace_back(rows_ - 1, row.line);
  nextLine_ = row.line + 1;
  const std::size_t given = std::min(row.cells.size(), columns.size());
  const std::string_view* cell = row.cells.data();
  const double* number = row.numbers.data();
  for (Column& column : std::span(columns).first(given)) {
    column.add(*cell++, *number++, plan_.decimalMark, row.line);
  }
  for (Column& column : std::span(columns).subspan(given))
    column.add("", gap, plan_.decimalMark, row.line);
  for (const std::size_t i : textColumns_) textBytes_ += i < given ? row.cells[i].size() + 1 : 1;
  if (textBytes_ > maxTextBytes) {
    fail("too-large", "The table's ids and other text are past the limit of ",
         maxTextBytes / 1'000'000,
         " MB. Give the columns that you do not need the role \"ignored\".");
  }
  if (preview.size() < previewRows) {
    preview.emplace_back(row.cells.begin(), row.cells.begin() + given).resize(columns.size());
  }
}

void Grid::storeAsColumn(const Row& row) {
  Column& column = addColumn(frame_.namesRows ? row.cells[frame_.first] : "");
  const std::size_t from = frame_.first + (frame_.namesRows ? 1 : 0);
  column.numbers.reserve(samples());
  preview.resize(std::min(samples(), previewRows));
  for (std::size_t k = 0; k < samples(); ++k) {
    column.add(row.cells[from + k], row.numbers[from + k], plan_.decimalMark, row.line);
    if (k < preview.size()) preview[k].emplace_back(row.cells[from + k]);
  }
}

void Grid::nameColumns() {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const Column& column : columns) {
    names.push_back(column.heading.empty() ? concat("m", names.size() + 1) : column.heading);
  }
  makeUnique(names);
  for (std::size_t i = 0; i < names.size(); ++i) columns[i].name = std::move(names[i]);
}

void Grid::finish() {
  if (held_.size() == 1 && Name(rowOf(held_[0].cells, 0).lead()).isStatistic()) {
    emptyRows_ = 0;
    releaseHeldRows();
  }
  for (const HeldRow& row : held_) {
    const Row footer = rowOf(row.cells, row.line);
    notes.push_back(
        Note{.code = "footer-skipped",
             .severity = Severity::warning,
             .message = concat("Line ", row.line, ", which starts with ", quote(footer.lead()),
                               ", was skipped as a total or a remark below the table. "
                               "If it is data, complete it or give it another name."),
             .line = row.line});
  }
  for (Column& column : columns) column.profile.add(column.numbers);
  nameColumns();
}

void Grid::handOver(const NumberSink& sink) {
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].texts) continue;
    columns[i].profile.add(columns[i].numbers);
    sink(i, columns[i].numbers);
    columns[i].numbers.clear();
  }
}

void Grid::countOnly() {
  onlyCounts = true;
  columns.clear();
}

double Grid::load() const { return static_cast<double>(rows_) * plan_.countedCells / maxCells; }

std::size_t Grid::samples() const {
  if (!plan_.transposed) return rows_;
  return frame_.last - std::min(frame_.last, frame_.first + (frame_.namesRows ? 1 : 0));
}

std::size_t Grid::lineOf(std::size_t sample) const {
  std::size_t line = frame_.skip + 1;
  for (const auto& [first, itsLine] : lineJumps_) {
    if (first <= sample) line = itsLine + (sample - first);
  }
  return line;
}

}  // namespace summa::table
