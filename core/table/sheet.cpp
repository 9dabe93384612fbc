#include "core/table/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/limits.hpp"

namespace summa::table {
namespace {

Column* columnWith(Role role, Grid& grid) {
  const auto found = std::ranges::find(grid.columns, role, &Column::role);
  return found == grid.columns.end() ? nullptr : &*found;
}

void noteRepeatedIds(const Texts& ids, Grid& grid) {
  const auto [count, first] = findRepeats(ids);
  if (first == nowhere) return;
  const std::size_t line = grid.lineOf(first);
  grid.notes.push_back(
      Note{.code = "repeated-ids",
           .severity = Severity::warning,
           .message = concat("An earlier id comes again in ", counted(count, "row"), ", first ",
                             quote(ids[first]), " in line ", line,
                             ". Each row stays a sample, but where files are joined only the first "
                             "counts. If each row is one method's cell, set the option layout to "
                             "\"long\"."),
           .line = line});
}

Sheet fromWide(Grid& grid) {
  Sheet sheet{.samples = grid.samples()};
  for (Column& column : grid.columns) {
    if (column.role == Role::id) sheet.ids = std::move(column.texts);
    if (column.role == Role::truth) sheet.truth = {column.name, std::move(*column.texts)};
    if (column.role == Role::annotation) {
      sheet.annotations.push_back({column.name, std::move(*column.texts)});
    }
    if (column.role == Role::method) {
      sheet.methods.push_back(column.name);
      sheet.columns.push_back(std::move(column.numbers));
    }
  }
  if (sheet.ids) noteRepeatedIds(*sheet.ids, grid);
  return sheet;
}

/// Numbers the distinct texts, and gives each row's number.
std::vector<std::size_t> encode(const Texts& texts, Dictionary& distinct) {
  std::vector<std::size_t> codes(texts.size());
  for (std::size_t row = 0; row < codes.size(); ++row) codes[row] = distinct.add(texts[row]);
  return codes;
}

void requireNamed(const Dictionary& names, const std::vector<std::size_t>& codes,
                  std::string_view kind, const Grid& grid) {
  const std::size_t blank = names.find("");
  if (blank == nowhere) return;
  const std::size_t line = grid.lineOf(std::ranges::find(codes, blank) - codes.begin());
  throw Error("unnamed-cell",
              concat("Line ", line, " does not name its ", kind,
                     ". In a long table every line needs its sample and its method."),
              {line});
}

/// A column of a long table with one cell for each sample, and the first row that disagrees with
/// an earlier one, or `nowhere`.
std::pair<Texts, std::size_t> collapse(const Texts& cells, const std::vector<std::size_t>& sampleOf,
                                       std::size_t samples) {
  std::vector<std::size_t> rowOf(samples, nowhere);
  std::size_t conflict = nowhere;
  for (std::size_t row = 0; row < cells.size(); ++row) {
    std::size_t& kept = rowOf[sampleOf[row]];
    if (kept == nowhere || isMissing(cells[kept])) {
      kept = row;
    } else if (cells[row] != cells[kept] && !isMissing(cells[row])) {
      conflict = std::min(conflict, row);
    }
  }
  Texts collapsed;
  for (const std::size_t row : rowOf) collapsed.push(cells[row]);
  return {std::move(collapsed), conflict};
}

void collapseOthers(File& file, const std::vector<std::size_t>& sampleOf, Sheet& sheet) {
  for (std::size_t i = 0; i < file.grid.columns.size(); ++i) {
    const Column& column = file.grid.columns[i];
    if (column.role != Role::truth && column.role != Role::annotation) continue;
    auto [cells, conflict] = collapse(*column.texts, sampleOf, sheet.samples);
    if (conflict != nowhere) {
      const std::size_t line = file.grid.lineOf(conflict);
      file.detected.columns[i].role = Role::ignored;
      const bool matters = column.role == Role::truth || column.hasFractions();
      file.grid.notes.push_back(
          Note{.code = "varies-within-sample",
               .severity = matters ? Severity::warning : Severity::info,
               .message = concat(quote(column.name), " was left out, because line ", line,
                                 " gives its sample another value than an earlier line does. If it "
                                 "holds the scores, set the option roles or layout."),
               .line = line});
    } else if (column.role == Role::truth) {
      sheet.truth = {column.name, std::move(cells)};
    } else {
      sheet.annotations.push_back({column.name, std::move(cells)});
    }
  }
}

Sheet fromLong(File& file) {
  Grid& grid = file.grid;
  Dictionary ids;
  Dictionary methods;
  const std::vector<std::size_t> sampleOf = encode(*columnWith(Role::id, grid)->texts, ids);
  const std::vector<std::size_t> methodOf =
      encode(*columnWith(Role::methodName, grid)->texts, methods);
  requireNamed(ids, sampleOf, "sample", grid);
  requireNamed(methods, methodOf, "method", grid);
  requireWithinCellLimit(ids.size(), methods.size());

  Sheet sheet{.samples = ids.size(), .ids = ids.entries()};
  for (std::size_t i = 0; i < methods.size(); ++i) {
    sheet.methods.emplace_back(methods.entries()[i]);
    sheet.columns.emplace_back(sheet.samples, gap);
  }
  const Vector& values = columnWith(Role::value, grid)->numbers;
  std::size_t repeats = 0;
  std::size_t first = 0;
  for (std::size_t row = 0; row < values.size(); ++row) {
    double& cell = sheet.columns[methodOf[row]][sampleOf[row]];
    if (std::isnan(cell)) {
      cell = values[row];
    } else if (repeats++ == 0) {
      first = row;
    }
  }
  if (repeats > 0) {
    const std::size_t line = grid.lineOf(first);
    grid.notes.push_back(Note{
        .code = "repeated-cells",
        .severity = Severity::warning,
        .message = concat("A sample and method come again in ", counted(repeats, "row"), ", first ",
                          quote(ids.entries()[sampleOf[first]]), " and ",
                          quote(sheet.methods[methodOf[first]]), " in line ", line,
                          ". The first value was kept; remove the rows that should not count."),
        .line = line});
  }
  collapseOthers(file, sampleOf, sheet);
  return sheet;
}

}  // namespace

Sheet toSheet(File& file) {
  return file.detected.layout == Layout::long_ ? fromLong(file) : fromWide(file.grid);
}

}  // namespace summa::table
