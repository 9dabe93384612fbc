#include "core/table/reader.hpp"

#include <algorithm>

#include "core/common/limits.hpp"
#include "core/table/advice.hpp"
#include "core/table/coding.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

bool has(const File& file, Role role) {
  return std::ranges::count(file.grid.columns, role, &Column::role) > 0;
}

bool hasValues(const File& file) { return has(file, Role::method) || has(file, Role::value); }

/// Several files of "id,label" and nothing else are the answers of several methods, and so is one
/// whose "label" holds scores.
void readLabelFilesAsMethods(std::vector<File>& files, const Roles& given) {
  if (files.size() < 2 || std::ranges::count(given, Role::truth, &Roles::value_type::second))
    return;
  const bool onlyLabels = std::ranges::none_of(files, hasValues);
  for (File& file : files) {
    const Name fileName(stemOf(file.detected.name.value_or("")));
    if (hasValues(file) || fileName.ofTruth() == Likelihood::certain) continue;
    for (Column& column : file.grid.columns) {
      if (column.role != Role::truth || Name(column.heading).claimToTruth() == Claim::outright ||
          !(onlyLabels || column.hasFractions())) {
        continue;
      }
      column.role = Role::method;
      file.cells = column.hasFractions() ? Cells::scores : Cells::labels;
      std::erase_if(file.grid.notes, [](const Note& note) { return note.code == "truth-guessed"; });
    }
  }
}

void noteFileNamedAsTruth(const Sheet& sheet, Notes& notes) {
  if (Name(sheet.methods.front()).ofTruth() == Likelihood::no) return;
  notes.push_back(Note{
      .code = "possible-truth",
      .severity = Severity::warning,
      .message =
          concat("Read as a method, but possibly the truth: ", sheet.source,
                 ". The truth would flatter every estimate; pass that file as the option truth."),
      .method = sheet.methods.front()});
}

void selectMethods(Sheet& sheet, const std::vector<std::string>& wanted, const Detected& detected) {
  std::vector<Vector> columns;
  for (const std::string& name : wanted) {
    const auto found = std::ranges::find(sheet.methods, name);
    if (found == sheet.methods.end()) {
      std::vector<std::string> choices = sheet.methods;
      for (const Annotation& annotation : sheet.annotations) {
        if (detected.files.size() == 1) choices.push_back(annotation.name);
      }
      fail("invalid-option", "The option methods names ", quote(name),
           ", which is not there or has another role. There are ", quoteList(choices, 12), ".");
    }
    columns.push_back(std::move(sheet.columns[found - sheet.methods.begin()]));
  }
  sheet.methods = wanted;
  sheet.columns = std::move(columns);
}

void requireValid(const ReadOptions& options) {
  if (const auto& separator = options.separator) {
    requireOption(separator->size() == 1 &&
                      separator->find_first_of("\"\r\n") == std::string::npos &&
                      separator->front() != '\0',
                  "separator", "one ASCII character other than a quotation mark or a line end",
                  quote(*separator));
  }
  if (const auto& decimal = options.decimal) {
    requireOption(decimal == "." || decimal == ",", "decimal", "\".\" or \",\"", quote(*decimal));
  }
  if (options.methods) {
    requireOption(!options.methods->empty(), "methods", "a list of names", "an empty list");
    Dictionary seen;
    for (const std::string& name : *options.methods) {
      requireOption(seen.insert(name), "methods", "a list of distinct names",
                    concat("one with ", quote(name), " twice"));
    }
  }
}

}  // namespace

TableReader::TableReader(ReadOptions options, std::size_t files)
    : options_(std::move(options)), expectedFiles_(files) {
  requireValid(options_);
  if (files == 0) fail("empty-input", "The list of files is empty.");
}

void TableReader::open(const FileInfo& info) {
  currentHoldsTruth_ = info.holdsTruth;
  if (info.holdsTruth) {
    // It comes from elsewhere, so what is said about the table's form is not about it.
    current_.emplace(info, ReadOptions{.roles = options_.roles}, Purpose::truth);
  } else {
    current_.emplace(info, options_,
                     expectedFiles_ == 1 ? Purpose::wholeTable : Purpose::partOfTable);
  }
}

void TableReader::feed(std::string_view text, double fraction) { current_->feed(text, fraction); }

void TableReader::handOver(const NumberSink& sink) { current_->handOver(sink); }

bool TableReader::close() {
  std::optional<File> file = current_->finish();
  if (!file) return false;
  current_.reset();
  if (currentHoldsTruth_) {
    truthFile_ = std::move(file);
    return true;
  }
  files_.push_back(std::move(*file));
  double cells = 0;
  for (const File& read : files_) {
    cells += static_cast<double>(read.grid.samples()) *
             std::ranges::count(read.grid.columns, Role::method, &Column::role);
  }
  if (cells > maxCells) requireWithinCellLimit(cells / files_.size(), files_.size());
  return true;
}

void TableReader::requireKnownNames() const {
  std::vector<std::string> names;
  const auto collect = [&](const File& file) {
    for (const Column& column : file.grid.columns) names.push_back(column.name);
  };
  std::ranges::for_each(files_, collect);
  if (truthFile_) collect(*truthFile_);
  for (const auto& [name, role] : options_.roles) {
    if (std::ranges::count(names, name) > 0) continue;
    fail("invalid-option", "The option roles names ", quote(name),
         ", which is not a column. The columns are ", quoteList(names, 12), ".");
  }
}

/// Labels only if every file has them: a method that says 0 or 1 can stand beside scores.
Cells TableReader::agreeOnCells() {
  const bool scores = std::ranges::any_of(
      files_, [](const File& file) { return hasValues(file) && file.cells == Cells::scores; });
  const Cells cells = options_.cells.value_or(scores ? Cells::scores : Cells::labels);
  for (File& file : files_) file.cells = cells;
  return cells;
}

Sheet TableReader::sheetOf(File& file, const std::string& source, bool tableHasTruth,
                           Table& table) const {
  advise(file, options_, tableHasTruth);
  Sheet sheet = toSheet(file);
  sheet.source = file.detected.name ? quote(*file.detected.name) : source;
  const bool named = files_.size() > 1 || (truthFile_ && &file == &*truthFile_);
  for (Note& note : file.grid.notes) {
    if (named) note.message = concat("In ", sheet.source, ": ", note.message);
    table.notes.push_back(std::move(note));
  }
  if (files_.size() > 1 && sheet.methods.size() == 1 && file.detected.name &&
      file.detected.layout != Layout::long_) {
    sheet.methods.front() = stemOf(*file.detected.name);
    noteFileNamedAsTruth(sheet, table.notes);
  }
  return sheet;
}

Table TableReader::finish() {
  requireKnownNames();
  readLabelFilesAsMethods(files_, options_.roles);
  Table table;
  table.detected.cells = agreeOnCells();
  const bool hasTruth =
      truthFile_ || std::ranges::any_of(files_, [](auto& file) { return has(file, Role::truth); });

  Spellings spellings;
  std::vector<Sheet> sheets;
  for (File& file : files_) {
    for (Column& column : file.grid.columns) {
      if (file.cells == Cells::labels && column.holdsValues()) spellings.encode(column);
    }
    const std::string source = files_.size() > 1 ? concat("file ", sheets.size() + 1) : "the table";
    sheets.push_back(sheetOf(file, source, hasTruth, table));
    table.detected.files.push_back(std::move(file.detected));
  }
  Sheet sheet = join(std::move(sheets), table.notes);
  if (options_.methods) selectMethods(sheet, *options_.methods, table.detected);
  if (sheet.methods.empty()) {
    fail("no-methods", "No column holds scores or labels. Check the options separator and ",
         "decimal, or name the columns in the option methods.");
  }
  if (truthFile_) {
    joinTruth(sheet, sheetOf(*truthFile_, "the truth's file", true, table), table.notes);
    table.detected.truthFile = std::move(truthFile_->detected);
  }
  completeTable(std::move(sheet), spellings, options_, table);
  return table;
}

}  // namespace summa::table
