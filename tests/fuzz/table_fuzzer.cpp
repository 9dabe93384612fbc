// Any bytes must give a well-formed table or an Error. The first byte chooses the options, and a
// form feed starts another file.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "core/common/error.hpp"
#include "core/table/reader.hpp"

namespace summa::table {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

ReadOptions optionsFor(unsigned choice) {
  ReadOptions options;
  if (choice & 16) options.cells = choice & 32 ? Cells::labels : Cells::scores;
  switch (choice % 16) {
    case 1:
      options.layout = Layout::transposed;
      break;
    case 2:
      options.layout = Layout::long_;
      break;
    case 3:
      options.header = true;
      break;
    case 4:
      options.header = false;
      break;
    case 5:
      options.skip = 1;
      break;
    case 6:
      options.separator = " ";
      break;
    case 7:
      options.decimal = ",";
      break;
    case 8:
      options.methods = {"b", "a"};
      break;
    case 9:
      options.positive = "1";
      break;
    case 10:
      options.roles = {{"a", Role::truth}, {"b", Role::id}};
      break;
    case 11:
      options.roles = {{"a", Role::value}};
      break;
    case 12:
      options.roles = {{"a", Role::methodName}, {"b", Role::method}};
      break;
    default:
      break;
  }
  return options;
}

Table read(std::string_view text, unsigned choice) {
  const std::size_t files = 1 + std::ranges::count(text, '\f');
  const bool lastIsTruth = files > 1 && (choice & 64);
  TableReader reader(optionsFor(choice), files - (lastIsTruth ? 1 : 0));
  for (std::size_t i = 0; i < files; ++i) {
    const std::string_view file = text.substr(0, text.find('\f'));
    text.remove_prefix(std::min(file.size() + 1, text.size()));
    reader.open({.holdsTruth = lastIsTruth && i + 1 == files, .keyed = (choice & 128) != 0});
    do reader.feed(file, 1);
    while (!reader.close());
  }
  return reader.finish();
}

void checkTable(const Table& table) {
  const auto areBelow = [](const Vector& codes, std::size_t bound) {
    return std::ranges::all_of(codes,
                               [&](double c) { return std::isnan(c) || (c >= 0 && c < bound); });
  };
  require(table.samples > 0 && !table.methods.empty());
  require(table.columns.size() == table.methods.size());
  require(!table.ids || table.ids->size() == table.samples);
  for (const Vector& column : table.columns) {
    require(column.size() == table.samples);
    require(table.detected.cells == Cells::scores || areBelow(column, table.classes->size()));
  }
  for (const Annotation& annotation : table.annotations)
    require(annotation.cells.size() == table.samples);
  if (!table.truth) return;
  require(table.truth->size() == table.samples);
  require(areBelow(*table.truth, table.classes ? table.classes->size() : 2));
}

/// Cut into small pieces, the text has the same rows, and the tokeniser's numbers are fast_float's.
void checkTokeniser(std::string_view text, std::size_t pieceSize) {
  Tokeniser whole(',', {});
  whole.append(text);
  whole.close();
  Tokeniser cut(',', {}, '.');
  Row expected;
  Row row;
  for (std::size_t at = 0; at < text.size(); at += pieceSize) {
    cut.append(text.substr(at, pieceSize));
    if (at + pieceSize >= text.size()) cut.close();
    while (cut.next(row)) {
      require(whole.next(expected) && row.cells == expected.cells && row.line == expected.line);
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        require(std::isnan(row.numbers[i]) || row.numbers[i] == parseNumber(row.cells[i], '.'));
      }
    }
  }
  require(!whole.next(expected));
}

}  // namespace
}  // namespace summa::table

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view text(reinterpret_cast<const char*>(bytes) + 1, size - 1);
  try {
    summa::table::checkTokeniser(text, 1 + bytes[0] % 23);
    summa::table::checkTable(summa::table::read(text, bytes[0]));
  } catch (const summa::Error&) {
    return 0;  // A refusal is a proper outcome.
  }
  return 0;
}
