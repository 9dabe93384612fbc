// What only the core's interface can show: text cut at any byte, and numbers handed over. The many
// forms of files are tested through the module.
#include "core/table/reader.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include "core/common/random.hpp"
#include "tests/core/checks.hpp"

namespace summa::table {
namespace {

using Strings = std::vector<std::string>;

Table read(std::string_view text, std::size_t pieceSize, const ReadOptions& options = {}) {
  TableReader reader(options, 1);
  reader.open({});
  do {
    for (std::size_t at = 0; at < text.size(); at += pieceSize) {
      reader.feed(text.substr(at, pieceSize), 1);
    }
  } while (!reader.close());
  return reader.finish();
}

/// Each row as its line and its cells, with a bar after each.
Strings tokenise(std::string_view text, char separator, std::size_t pieceSize) {
  Tokeniser tokeniser(separator, {}, '.');
  Strings rows;
  const auto drain = [&] {
    for (Row row; tokeniser.next(row);) {
      rows.push_back(concat(row.line, ":"));
      for (const std::string_view cell : row.cells) rows.back() += concat(cell, "|");
    }
  };
  for (std::size_t at = 0; at < text.size(); at += pieceSize) {
    tokeniser.append(text.substr(at, pieceSize));
    drain();
  }
  tokeniser.close();
  drain();
  return rows;
}

std::string printed(const char* format, int precision, double number) {
  std::array<char, 400> digits{};
  std::snprintf(digits.data(), digits.size(), format, precision, number);
  return digits.data();
}

TEST_CASE("rows are the same wherever the text is cut") {
  const std::string_view commas =
      "a, \"b,\"\"c\"\"\" ,12.5\r\n\"two\r\nlines\",,\r5\" disk,\"x\" y\n\n-1e3,\"\"";
  const std::string_view spaces = "  a \t \"b c\"  1.5 \n2 3";
  for (std::size_t size = 1; size <= commas.size(); ++size) {
    CHECK(tokenise(commas, ',', size) == Strings{"1:a|b,\"c\"|12.5|", "2:two\r\nlines|||",
                                                 "4:5\" disk|\"x\" y|", "5:|", "6:-1e3||"});
    CHECK(tokenise(spaces, ' ', size) == Strings{"1:a|b c|1.5|", "2:2|3|"});
  }
}

TEST_CASE("numbers of any length round as strtod rounds them") {
  Random random(4);
  Strings cells{"0",
                "-0",
                "1.",
                "1e400",
                "1e-400",
                "4.9e-324",
                "9007199254740993",
                "1e0005",
                "18446744073709551616",
                "0.000000000000000000000000000001"};
  for (int i = 0; i < 3000; ++i) {
    const double number = random.normal() * std::pow(10, 8 * random.normal());
    const std::array formats{"%.*f", "%.*e", "%.*g"};
    cells.push_back(printed(formats[random.below(3)], static_cast<int>(random.below(22)), number));
  }
  std::string text = "svm\n";
  Vector expected;
  for (const std::string& cell : cells) {
    text += cell + "\n";
    expected.push_back(std::strtod(cell.c_str(), nullptr));
  }
  checkClose(read(text, 4099).columns.at(0), expected, 0);
}

TEST_CASE("a written table reads back exactly, in pieces of any size") {
  Random random(9);
  for (const char separator : {',', ';', '\t', '|', ' '}) {
    const std::string between(1, separator);
    const std::string_view lineEnd = std::array{"\n", "\r\n", "\r"}[random.below(3)];
    std::string text = concat("id", between, "a", between, "b", lineEnd);
    std::vector<Vector> columns(2);
    for (int k = 0; k < 2000; ++k) {
      text += concat("\"s", between, "\"\"\n", k, "\"");
      for (Vector& column : columns) {
        column.push_back(random.uniform() < 0.1 ? gap : random.normal());
        text += between + printed("%.*g", 17, column.back());
      }
      text += lineEnd;
    }
    for (const std::size_t size : {1 + random.below(40), 1 + random.below(90'000)}) {
      const Table table = read(text, size);
      CHECK(table.methods == Strings{"a", "b"});
      CHECK(std::string((*table.ids)[1999]) == concat("s", between, "\"\n1999"));
      checkClose(table.columns[0], columns[0], 0);
      checkClose(table.columns[1], columns[1], 0);
    }
  }
}

TEST_CASE("the numbers that are handed over and those that are left make up the column") {
  constexpr std::size_t rows = 100'000;
  TableReader reader({}, 1);
  reader.open({});
  reader.feed("id,a,b\n", 0);
  Vector expected;
  Vector column;
  for (std::size_t k = 0; k < rows; ++k) {
    reader.feed("s,0.25," + std::to_string(k) + ".5\n", (k + 1.0) / rows);
    expected.push_back(k + 0.5);
    reader.handOver([&](std::size_t place, std::span<const double> numbers) {
      if (place == 2) column.insert(column.end(), numbers.begin(), numbers.end());
    });
  }
  REQUIRE(reader.close());
  const Vector rest = reader.finish().columns.at(1);
  CHECK(rest.size() < rows / 2);
  column.insert(column.end(), rest.begin(), rest.end());
  checkClose(column, expected, 0);
}

TEST_CASE("a file that only seemed to head past the limit is read after all") {
  std::string text = "a,b,c\n";
  for (int k = 0; k < 200'000; ++k) text += "1,2,3\n";
  TableReader reader({}, 1);
  reader.open({});
  reader.feed(text, 0.001);
  CHECK_FALSE(reader.close());
  reader.feed(text, 0.001);
  REQUIRE(reader.close());
  CHECK(reader.finish().columns.at(2) == Vector(200'000, 3));
}

TEST_CASE("repeated names are kept apart, also from names that look like the result") {
  Strings names{"svm", "svm", "svm (2)", "svm"};
  makeUnique(names);
  CHECK(names == Strings{"svm", "svm (3)", "svm (2)", "svm (4)"});
}

}  // namespace
}  // namespace summa::table
