#include <algorithm>
#include <numeric>
#include <span>

#include "core/common/limits.hpp"
#include "core/table/sheet.hpp"

namespace summa::table {
namespace {

/// For each sample of the joined table, its row in one sheet, or `nowhere`.
using Rows = std::vector<std::size_t>;

Texts gather(const Texts& cells, const Rows& rows) {
  Texts gathered;
  for (const std::size_t row : rows) gathered.push(row == nowhere ? "" : cells[row]);
  return gathered;
}

Vector gather(const Vector& cells, const Rows& rows) {
  Vector gathered(rows.size());
  for (std::size_t k = 0; k < rows.size(); ++k) {
    gathered[k] = rows[k] == nowhere ? gap : cells[rows[k]];
  }
  return gathered;
}

/// The first row of `own` for each of `wanted`.
Rows matchById(const Texts& wanted, const Texts& own) {
  Dictionary distinct;
  Rows firstRow;
  for (std::size_t row = 0; row < own.size(); ++row) {
    if (distinct.insert(own[row])) firstRow.push_back(row);
  }
  Rows rows(wanted.size());
  for (std::size_t k = 0; k < rows.size(); ++k) {
    const std::size_t entry = distinct.find(wanted[k]);
    rows[k] = entry == nowhere ? nowhere : firstRow[entry];
  }
  return rows;
}

Rows matchByPlace(const Sheet& table, const Sheet& sheet) {
  if (sheet.samples != table.samples) {
    fail("unmatched-rows", "Without ids in both, files are matched row by row, but ", table.source,
         " has ", counted(table.samples, "row"), " and ", sheet.source, " has ", sheet.samples,
         ". Give each file a column of ids.");
  }
  Rows rows(table.samples);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

[[noreturn]] void failToMatch(const Sheet& table, const Sheet& sheet) {
  fail("no-shared-ids", "No id is in both ", table.source, " and ", sheet.source,
       ": one starts with ", quote((*table.ids)[0]), ", the other with ", quote((*sheet.ids)[0]),
       ". Spell the ids alike, or name their column in the option roles.");
}

/// `lacking` has no row for those of `ids` whose `rows` are nowhere.
void noteUnmatched(const Texts& ids, const Rows& rows, std::string_view lacking,
                   std::string_view outcome, Notes& notes) {
  const std::size_t count = std::ranges::count(rows, nowhere);
  if (count == 0) return;
  const std::size_t first = std::ranges::find(rows, nowhere) - rows.begin();
  notes.push_back(
      Note{.code = "unmatched-ids",
           .severity = Severity::warning,
           .message = concat("There is no row in ", lacking, " for ", counted(count, "id"),
                             ", such as ", quote(ids[first]), ". ", outcome)});
}

void noteMatchedByPlace(Notes& notes) {
  notes.push_back(Note{.code = "matched-by-row",
                       .message = "Not every file has ids, so the files were matched row by row. "
                                  "Check that their rows are in the same order."});
}

/// Without ids, the first annotations may name a sample together: two genes, or a chromosome, a
/// position and two alleles.
constexpr std::size_t mostIdParts = 4;

/// Ids such as "1:100" from the first annotations; nothing if one of them repeats.
std::optional<Texts> compositeIds(const Sheet& sheet, std::size_t parts) {
  if (sheet.ids || sheet.annotations.size() < parts) return std::nullopt;
  Texts ids;
  for (std::size_t k = 0; k < sheet.samples; ++k) {
    std::string id(sheet.annotations[0].cells[k]);
    for (std::size_t i = 1; i < parts; ++i) id += concat(":", sheet.annotations[i].cells[k]);
    ids.push(id);
  }
  if (findRepeats(ids).count > 0) return std::nullopt;
  return ids;
}

void noteCompositeIds(const Sheet& sheet, std::size_t parts, Notes& notes) {
  std::vector<std::string> names(parts);
  for (std::size_t i = 0; i < parts; ++i) names[i] = sheet.annotations[i].name;
  notes.push_back(
      Note{.code = "composite-ids",
           .message = concat("For lack of ids, samples were matched by ", quoteList(names),
                             " together. To match by one column, give it the role "
                             "\"id\".")});
}

void identifyByAnnotations(std::vector<Sheet>& sheets, Notes& notes) {
  for (std::size_t parts = 2; parts <= mostIdParts; ++parts) {
    std::vector<Texts> all;
    for (const Sheet& sheet : sheets) {
      if (std::optional<Texts> ids = compositeIds(sheet, parts)) all.push_back(std::move(*ids));
    }
    const auto namesDiffer = [&](const Sheet& sheet) {
      return !std::ranges::equal(std::span(sheet.annotations).first(parts),
                                 std::span(sheets.front().annotations).first(parts), {},
                                 &Annotation::name, &Annotation::name);
    };
    if (all.size() < sheets.size() || std::ranges::any_of(sheets, namesDiffer)) continue;
    for (std::size_t i = 0; i < all.size(); ++i) sheets[i].ids = std::move(all[i]);
    return noteCompositeIds(sheets.front(), parts, notes);
  }
}

/// The table may have composite ids already, from a join.
void identifyTruthByAnnotations(Sheet& table, Sheet& truth, Notes& notes) {
  for (std::size_t parts = 2; parts <= mostIdParts; ++parts) {
    std::optional<Texts> ids = compositeIds(truth, parts);
    if (!ids) continue;
    if (!table.ids) table.ids = compositeIds(table, parts);
    if (!table.ids) continue;
    truth.ids = std::move(ids);
    return noteCompositeIds(truth, parts, notes);
  }
}

Texts allIds(const std::vector<Sheet>& sheets) {
  Dictionary ids;
  for (const Sheet& sheet : sheets) {
    const std::size_t known = ids.size();
    bool shares = known == 0;
    for (std::size_t row = 0; row < sheet.samples; ++row) {
      if (ids.add((*sheet.ids)[row]) < known) shares = true;
    }
    if (!shares && sheets.size() == 2) failToMatch(sheets.front(), sheet);
  }
  return ids.entries();
}

bool disagree(std::string_view one, std::string_view other) {
  return one != other && parseAnyNumber(one) != parseAnyNumber(other) && !isMissing(one) &&
         !isMissing(other);
}

std::string sampleName(const Sheet& table, std::size_t k) {
  return table.ids ? quote((*table.ids)[k]) : concat("sample ", k + 1);
}

/// Files that give one sample two genes or two positions were probably joined wrongly.
void noteDisagreement(const Sheet& table, const Annotation& added, const Sheet& sheet,
                      Notes& notes) {
  const auto known = std::ranges::find(table.annotations, added.name, &Annotation::name);
  if (known == table.annotations.end()) return;
  for (std::size_t k = 0; k < table.samples; ++k) {
    if (!disagree(known->cells[k], added.cells[k])) continue;
    notes.push_back(Note{
        .code = "annotations-differ",
        .severity = Severity::warning,
        .message =
            concat("For ", sampleName(table, k), ", ", quote(added.name), " is ",
                   quote(added.cells[k]), " in ", sheet.source, ", but ", quote(known->cells[k]),
                   " in an earlier file. If these are two samples, the files need a column "
                   "that identifies each; give it the role \"id\".")});
    return;
  }
}

/// Fills the gaps of the truth so far, and refuses to choose between two that differ.
void mergeTruth(Sheet& table, const Sheet& sheet, const Rows& rows) {
  Texts cells = gather(sheet.truth->cells, rows);
  if (table.truth) {
    Texts merged;
    for (std::size_t k = 0; k < table.samples; ++k) {
      const std::string_view known = table.truth->cells[k];
      if (disagree(known, cells[k])) {
        fail("conflicting-truth", "The truth of ", sampleName(table, k), " is ", quote(cells[k]),
             " in ", sheet.source, ", but ", quote(known),
             " in an earlier file. Correct it, or give ", quote(sheet.truth->name),
             " another role with the option roles.");
      }
      merged.push(isMissing(known) ? cells[k] : known);
    }
    cells = std::move(merged);
  }
  table.truth = {sheet.truth->name, std::move(cells)};
}

}  // namespace

Sheet join(std::vector<Sheet> sheets, Notes& notes) {
  if (sheets.size() == 1) return std::move(sheets.front());
  identifyByAnnotations(sheets, notes);
  const bool byId = std::ranges::all_of(sheets, [](const Sheet& s) { return s.ids.has_value(); });
  Sheet table{.source = sheets.front().source, .samples = sheets.front().samples};
  if (byId) {
    table.ids = allIds(sheets);
    table.samples = table.ids->size();
  } else {
    noteMatchedByPlace(notes);
  }
  for (Sheet& sheet : sheets) {
    requireWithinCellLimit(table.samples, table.columns.size() + sheet.columns.size());
    const Rows rows = byId ? matchById(*table.ids, *sheet.ids) : matchByPlace(table, sheet);
    if (byId) noteUnmatched(*table.ids, rows, sheet.source, "Those cells are missing.", notes);
    if (!table.ids) table.ids = sheet.ids;
    table.methods.insert(table.methods.end(), sheet.methods.begin(), sheet.methods.end());
    for (Vector& column : sheet.columns) {
      table.columns.push_back(gather(std::exchange(column, {}), rows));
    }
    for (const Annotation& annotation : sheet.annotations) {
      Annotation added{annotation.name, gather(annotation.cells, rows)};
      noteDisagreement(table, added, sheet, notes);
      table.annotations.push_back(std::move(added));
    }
    if (sheet.truth) mergeTruth(table, sheet, rows);
  }
  makeUnique(table.methods);
  table.source = "the table";
  return table;
}

void joinTruth(Sheet& table, Sheet truth, Notes& notes) {
  if (!truth.truth) {
    fail("no-truth", "No column of ", truth.source,
         " is plainly the truth. Call it \"label\", or name it in the option roles.");
  }
  identifyTruthByAnnotations(table, truth, notes);
  Rows rows;
  if (table.ids && truth.ids) {
    rows = matchById(*table.ids, *truth.ids);
    if (std::ranges::all_of(rows, [](std::size_t row) { return row == nowhere; })) {
      failToMatch(table, truth);
    }
    noteUnmatched(*table.ids, rows, truth.source, "Their truth is unknown.", notes);
    noteUnmatched(*truth.ids, matchById(*truth.ids, *table.ids), table.source,
                  "Their truth was left out.", notes);
  } else {
    rows = matchByPlace(table, truth);
    noteMatchedByPlace(notes);
  }
  if (table.truth) {
    notes.push_back(
        Note{.code = "truth-replaced",
             .message = concat("The truth comes from ", truth.source, ", so the column ",
                               quote(table.truth->name), " was kept aside.")});
    table.annotations.push_back(std::move(*table.truth));
  }
  table.truth = {truth.truth->name, gather(truth.truth->cells, rows)};
}

}  // namespace summa::table
