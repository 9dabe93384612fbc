#include "core/table/file_reader.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

constexpr std::size_t headBytes = 1 << 16;
constexpr std::size_t headLines = 24;
constexpr std::size_t mostLinesInHead = 1'000'000;
constexpr std::size_t cellsHandedOverAtOnce = 1 << 18;
/// Every sample costs an id, so a narrower table counts as this wide.
constexpr std::size_t fewestCountedCells = 3;

/// How many lines below `skip` are neither empty nor comments, up to `most`; also `most` once it is
/// plain that no more are worth waiting for.
std::size_t countDataLines(std::string_view text, std::size_t skip, std::size_t most) {
  std::size_t count = 0;
  std::size_t line = 1;
  bool isData = false;
  char before = '\n';
  for (const char c : text) {
    if (c == '\r' || (c == '\n' && before != '\r')) {
      if (line++ > skip && isData && ++count == most) break;
      if (line > skip && line - skip > mostLinesInHead) return most;
      isData = false;
    } else if (c != '\n' && (before == '\n' || before == '\r')) {
      isData = c != '#';
    }
    before = c;
  }
  return count;
}

}  // namespace

FileReader::FileReader(FileInfo info, ReadOptions options, Purpose purpose)
    : info_(std::move(info)),
      options_(std::move(options)),
      purpose_(purpose),
      headWanted_(headBytes) {
  if (info_.format != Format::text) options_.separator = "\t";
  if (info_.decimal) options_.decimal = info_.decimal;
  if (info_.keyed) {
    options_.header = true;
    options_.skip = 0;
  }
}

/// Looks at sizes that double, and keeps to them, so that how the text is cut changes nothing.
bool FileReader::hasEnoughHead() {
  for (; head_.size() >= headWanted_; headWanted_ *= 2) {
    const std::string_view head = std::string_view(head_).substr(0, headWanted_);
    if (headWanted_ == headBytes) requireText(head);
    const std::size_t lines = countDataLines(head, options_.skip.value_or(0), headLines);
    if (lines == headLines || (lines > 3 && headWanted_ > 16 * headBytes) ||
        headWanted_ > 2 * maxLineBytes) {
      return true;
    }
  }
  return false;
}

void FileReader::feed(std::string_view text, double fraction) {
  bytes_ += text.size();
  if (bytes_ > maxFileBytes || row_.line > maxLines) {
    fail("too-large", "The file is past the limit of ", maxFileBytes / 1e9, " GB or ",
         maxLines / 1e6, " million lines of text. Use fewer samples or methods.");
  }
  if (grid_) {
    tokeniser_->append(text);
  } else {
    head_ += text;
    if (!hasEnoughHead()) return;
    settle();
  }
  readRows();
  // A file that is heading past the limit is counted first, which takes no memory.
  if (mayOnlyCount_ && fraction > 0 && grid_->load() > 1.05 * fraction && grid_->load() > 0.005) {
    grid_->countOnly();
    mayOnlyCount_ = false;
  }
}

void FileReader::settle() {
  const std::string text = head_.size() < headWanted_ ? head_ + '\n' : head_.substr(0, headWanted_);
  requireText(text);
  const char declared = declaredSeparator(text);
  const std::size_t skip = std::max<std::size_t>(options_.skip.value_or(0), declared ? 1 : 0);
  if (options_.separator) {
    separator_ = options_.separator->front();
  } else {
    separator_ = declared ? declared : detectSeparator(text, info_, skip);
  }
  const Head head(text, separator_, info_, skip);
  if (head.width == 0) {
    // Perhaps for a fault in the first row, which only a full reading reports.
    Tokeniser whole(separator_, info_);
    whole.append(head_);
    whole.close();
    while (whole.next(row_)) continue;
  }
  frame_ = findFrame(head, separator_, options_.header, options_.skip.has_value());
  const char mark = options_.decimal
                        ? options_.decimal->front()
                        : detectDecimalMark(head, frame_.firstDataLine, separator_, frame_.notes);
  decimalIsKnown_ = mark != 0;
  plan_.decimalMark = decimalIsKnown_ ? mark : '.';
  planFromHead(head);
  startPass();
  tokeniser_->append(std::exchange(head_, {}));
}

void FileReader::planFromHead(const Head& head) {
  // A truth such as "1,0,0,1" is a list on one line.
  if (purpose_ == Purpose::truth && head.content.size() == 1 && head.width > 2) {
    options_.layout = Layout::transposed;
    frame_ = {.names = std::vector<std::string>(head.width),
              .last = head.width,
              .namesRows = Name(head.content.front()->lead()).ofTruth() == Likelihood::certain};
  }
  plan_.transposed = options_.layout == Layout::transposed;
  Grid trial(frame_, plan_);
  for (const Row& row : head.rows) trial.add(row);
  trial.finish();
  if (trial.samples() == 0 || trial.columns.empty()) return;

  const Understanding understanding = assignRoles(trial.columns, options_, purpose_, frame_.header);
  plan_.keepsOtherText = plan_.transposed && understanding.cells == Cells::labels;
  revisePlan(trial, understanding);
  const std::size_t counted = plan_.transposed
                                  ? trial.samples()
                                  : std::ranges::count_if(trial.columns, &Column::holdsValues);
  plan_.countedCells = std::max({counted, fewestCountedCells, frame_.names.size() / 2});
  // A long table that is sorted by method passes for a wide one until its ids come again.
  const auto namesMethods = [&](const Column& c) {
    return c.role == Role::annotation && (counted == 1 || Name(c.heading).isMethodName());
  };
  mayHandOver_ = purpose_ == Purpose::wholeTable && understanding.layout == Layout::wide &&
                 understanding.cells == Cells::scores &&
                 std::ranges::none_of(trial.columns, namesMethods);
}

/// Plans for what the roles need, and says whether the grid lacks any of it.
bool FileReader::revisePlan(const Grid& grid, const Understanding& understanding) {
  const auto& columns = grid.columns;
  const bool wordLabels =
      understanding.cells == Cells::labels &&
      std::ranges::any_of(columns, [](const Column& c) { return c.holdsValues() && c.words > 0; });
  bool lacking = false;
  plan_.keepsText.resize(std::max(plan_.keepsText.size(), columns.size()));
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const bool needsText = columns[i].holdsValues() ? wordLabels || columns[i].isText()
                                                    : columns[i].role != Role::ignored;
    if (needsText) plan_.keepsText[i] = true;
    lacking = lacking || (needsText && !columns[i].texts);
  }
  plan_.keepsEmptyRows =
      !plan_.transposed && std::ranges::count(columns, Role::id, &Column::role) == 0;
  return lacking;
}

void FileReader::startPass() {
  tokeniser_.emplace(separator_, info_, plan_.decimalMark);
  grid_.emplace(frame_, plan_);
  samplesHandedOver_ = 0;
}

void FileReader::readRows() {
  while (tokeniser_->next(row_)) grid_->add(row_);
}

void FileReader::handOver(const NumberSink& sink) {
  if (!grid_ || !mayHandOver_) return;
  const std::size_t held = grid_->samples() - samplesHandedOver_;
  if (held * grid_->columns.size() < cellsHandedOverAtOnce) return;
  samplesHandedOver_ = grid_->samples();
  grid_->handOver(sink);
}

std::optional<File> FileReader::finish() {
  if (!grid_) settle();
  tokeniser_->close();
  readRows();
  if (!grid_->onlyCounts) {
    grid_->finish();
    if (grid_->samples() == 0 || grid_->columns.empty()) {
      fail("empty-input", "The file has no rows of data",
           frame_.header
               ? " under its header. If that line is data, set the option header to false."
               : ".");
    }
    if (samplesHandedOver_ > 0) options_.layout = Layout::wide;
    const Understanding found = assignRoles(grid_->columns, options_, purpose_, frame_.header);
    bool again = revisePlan(*grid_, found);
    if (samplesHandedOver_ > 0 && found.cells == Cells::labels) {
      mayHandOver_ = false;
      again = true;
    }
    const auto wantsComma = [](const Column& c) { return 2 * c.otherMarks > c.words; };
    const auto usesPoint = [](const Column& c) { return !c.profile.whole && c.otherMarks == 0; };
    if (!std::exchange(decimalIsKnown_, true) && std::ranges::any_of(grid_->columns, wantsComma) &&
        std::ranges::none_of(grid_->columns, usesPoint)) {
      plan_.decimalMark = ',';
      again = true;
    }
    if (!again) return describe(found);
  }
  mayOnlyCount_ = false;
  bytes_ = 0;
  row_.line = 0;
  startPass();
  return std::nullopt;
}

File FileReader::describe(const Understanding& understanding) {
  File file{std::move(*grid_), understanding.cells,
            DetectedFile{.name = info_.name,
                         .format = info_.format,
                         .decimal = std::string(1, plan_.decimalMark),
                         .header = frame_.header,
                         .skip = frame_.skip,
                         .layout = understanding.layout}};
  if (info_.format == Format::text) file.detected.separator = std::string(1, separator_);
  file.detected.preview = std::move(file.grid.preview);
  Notes& notes = file.grid.notes;
  notes.insert(notes.begin(), frame_.notes.begin(), frame_.notes.end());
  notes.insert(notes.end(), understanding.notes.begin(), understanding.notes.end());
  return file;
}

}  // namespace summa::table
