#include "core/table/grid.hpp"

#include <algorithm>

#include "core/common/limits.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

constexpr std::size_t previewRows = 8;
constexpr std::size_t mostFooterRows = 8;

}  // namespace

Grid::Grid(const Frame& frame, Plan plan) : frame_(frame), plan_(std::move(plan)) {
  if (!plan_.transposed) {
    for (const std::string& name : frame_.names) addColumn(name);
  } else if (frame_.header) {
    storeAsColumn({{frame_.names.begin(), frame_.names.end()}, frame_.skip + 1});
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

/// Totals, or a sentence such as "(20 rows)".
bool Grid::mayBeFooter(const Row& row) const {
  const std::string_view lead = row.lead();
  if (row.cells.size() < frame_.last) return row.filled() == 1 && lead.find(' ') != lead.npos;
  const bool mayBeName = lead.size() <= 16 && lead.find_first_of("0123456789") == lead.npos;
  return mayBeName && rows_ > 0 && Name(lead).isSummary();
}

void Grid::add(const Row& row) {
  if (row.line < frame_.firstDataLine) return;
  if (row.lead().empty()) {
    if (plan_.keepsEmptyRows && row.cells.size() == frame_.names.size()) ++emptyRows_;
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
  for (const HeldRow& row : held_) store({{row.cells.begin(), row.cells.end()}, row.line});
  held_.clear();
  for (; emptyRows_ > 0; --emptyRows_) {
    store({std::vector<std::string_view>(frame_.names.size()),
           std::max(nextLine_, frame_.firstDataLine)});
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
  for (std::size_t i = 0; i < columns.size(); ++i) {
    columns[i].add(i < given ? row.cells[i] : "", plan_.decimalMark, row.line);
  }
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
    column.add(row.cells[from + k], plan_.decimalMark, row.line);
    if (k < preview.size()) preview[k].emplace_back(row.cells[from + k]);
  }
}

void Grid::nameColumns() {
  std::vector<std::string> names;
  for (const Column& column : columns) {
    names.push_back(column.heading.empty() ? concat("m", names.size() + 1) : column.heading);
  }
  makeUnique(names);
  for (std::size_t i = 0; i < names.size(); ++i) columns[i].name = std::move(names[i]);
}

void Grid::finish() {
  for (const HeldRow& row : held_) {
    const Row footer{{row.cells.begin(), row.cells.end()}};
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

std::vector<Vector> Grid::takeNumbers() {
  std::vector<Vector> taken(columns.size());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].texts) continue;
    columns[i].profile.add(columns[i].numbers);
    taken[i] = columns[i].numbers;
    columns[i].numbers.clear();
  }
  return taken;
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
  for (auto jump = lineJumps_.rbegin(); jump != lineJumps_.rend(); ++jump) {
    if (jump->first <= sample) return jump->second + (sample - jump->first);
  }
  return frame_.skip + 1;
}

}  // namespace summa::table
