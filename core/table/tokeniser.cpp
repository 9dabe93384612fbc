#include "core/table/tokeniser.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/common/error.hpp"
#include "core/table/scan.hpp"

namespace summa::table {
namespace {

/// The lowest bit that is set lies in the first of eight bytes to be below `bound`.
std::uint64_t bytesBelow(std::uint64_t bytes, unsigned char bound) {
  return (bytes - inEachByte(bound)) & ~bytes & inEachByte(0x80);
}

bool isVisibleAscii(char c) { return static_cast<signed char>(c) > ' '; }

bool canEndNumber(char separator, char decimalMark) {
  return separator != decimalMark &&
         std::string_view(",;|\t ").find(separator) != std::string::npos;
}

}  // namespace

std::size_t Row::filled() const {
  return std::ranges::count_if(cells, [](std::string_view cell) { return !cell.empty(); });
}

std::string_view Row::lead() const {
  for (const std::string_view cell : cells) {
    if (!cell.empty()) return cell;
  }
  return {};
}

Tokeniser::Tokeniser(char separator, const FileInfo& file, char decimalMark)
    : separator_(separator),
      decimalMark_(canEndNumber(separator, decimalMark) ? decimalMark : '\0'),
      countsBreaksInCells_(file.format == Format::text),
      line_(file.keyed ? 0 : 1) {}

void Tokeniser::append(std::string_view text) {
  buffer_.erase(0, start_);
  start_ = 0;
  buffer_ += text;
}

// The buffer's own final NUL ends this loop, and makes it safe to look at *end() elsewhere.
const char* Tokeniser::skipBlanks(const char* at) const {
  while (*at == ' ' || (*at == '\t' && separator_ != '\t')) ++at;
  return at;
}

// Looks at eight bytes at a time for the separator or a control character.
inline const char* Tokeniser::findStop(const char* at) const {
  const char* const last = end();
  while (last - at >= 8) {
    const std::uint64_t bytes = eightBytesAt(at);
    const std::uint64_t hits =
        bytesBelow(bytes ^ inEachByte(separator_), 1) | bytesBelow(bytes, '\r' + 1);
    if (hits == 0) {
      at += 8;
      continue;
    }
    at += std::countr_zero(hits) / 8;
    if (isStop(*at)) return at;
    ++at;
  }
  while (at < last && !isStop(*at)) ++at;
  return at;
}

/// Where the cell stops, or null if the marks turn out not to enclose it.
const char* Tokeniser::readQuoted(const char* opening, Row& row) {
  const char* closing = std::find(opening + 1, end(), '"');
  while (closing != end() && closing[1] == '"') closing = std::find(closing + 2, end(), '"');
  if (closing == end()) {
    if (!closed_) return end();
    throw Error("unclosed-quote",
                concat("A quotation mark opens in line ", line_,
                       " and never closes. Close it, or remove it."),
                {line_, row.cells.size() + 1});
  }
  const char* const stop = separator_ == ' ' ? closing + 1 : skipBlanks(closing + 1);
  if (stop != end() && !isStop(*stop)) return nullptr;
  quoted_.push_back(row.cells.size());
  row.cells.emplace_back(opening + 1, closing);
  return stop;
}

/// Reads any cell, and says where it stops.
const char* Tokeniser::readText(const char* first, Row& row) {
  if (const char* const stop = *first == '"' ? readQuoted(first, row) : nullptr) return stop;
  const char* const stop = findStop(first);
  const std::string_view cell(first, stop);
  const bool bare = cell.empty() || (isVisibleAscii(*first) && isVisibleAscii(cell.back()));
  const bool trailingBlanks = separator_ == ' ' && cell.empty() && !row.cells.empty();
  if (!trailingBlanks) row.cells.push_back(bare ? cell : trim(cell));
  return stop;
}

/// Where the row stops: at a line end, or at the end of the buffer.
const char* Tokeniser::readCells(Row& row) {
  row.cells.clear();
  row.numbers.clear();
  quoted_.clear();
  const char* const last = end();
  const char separator = separator_;
  const char decimalMark = decimalMark_;
  const char* at = buffer_.data() + start_;
  for (std::size_t count = 0; count <= maxLineCells; ++count, ++at) {
    const char* const first = skipBlanks(at);
    const Scanned number = decimalMark ? scanDigits(first, last, decimalMark) : Scanned{gap, first};
    at = number.end;
    if (at != first && (*at == separator || isStop(*at))) {
      row.cells.emplace_back(first, at);
      row.numbers.push_back(number.value);
    } else {
      at = readText(first, row);
      row.numbers.push_back(gap);
    }
    if (*at != separator && (at == last || *at == '\n' || *at == '\r')) return at;
  }
  return last;
}

/// Turns "" into " in place, which has to wait until the row is known to be whole.
void Tokeniser::finishQuoted(Row& row) {
  for (const std::size_t index : quoted_) {
    const std::string_view cell = row.cells[index];
    char* const first = buffer_.data() + (cell.data() - buffer_.data());
    char* last = first;
    for (std::size_t i = 0; i < cell.size(); ++i) {
      const char c = first[i];
      if (countsBreaksInCells_ && (c == '\n' || (c == '\r' && first[i + 1] != '\n'))) ++line_;
      if (c == '"') ++i;
      *last++ = c;
    }
    row.cells[index] = trim({first, last});
  }
}

void Tokeniser::requireShortLine(std::size_t bytes, const Row& row) const {
  if (bytes <= maxLineBytes && row.cells.size() <= maxLineCells) return;
  throw Error("line-too-long",
              concat("Line ", line_, " is past the limit of ", maxLineBytes / 1'000'000, " MB or ",
                     maxLineCells / 1'000'000,
                     " million cells. Check that the file is a table, and that each of its "
                     "quotation marks is closed."),
              {line_});
}

bool Tokeniser::next(Row& row) {
  const std::size_t left = buffer_.size() - start_;
  if (left == 0 || (!closed_ && left < retryAt_)) return false;
  const char* stop = readCells(row);
  requireShortLine(stop - buffer_.data() - start_, row);
  const bool mayGoOn = stop == end() || (*stop == '\r' && stop + 1 == end());
  if (mayGoOn && !closed_) {
    retryAt_ = std::min(2 * left, maxLineBytes);
    return false;
  }
  if (stop != end()) stop += stop[0] == '\r' && stop[1] == '\n' ? 2 : 1;
  start_ = stop - buffer_.data();
  retryAt_ = 0;
  row.line = line_++;
  row.startsQuoted = !quoted_.empty() && quoted_.front() == 0;
  finishQuoted(row);
  return true;
}

}  // namespace summa::table
