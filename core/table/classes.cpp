#include "core/table/classes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/common/error.hpp"
#include "core/common/maths.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

std::string asLabel(std::string_view spelling) {
  const double number = parseAnyNumber(spelling);
  return std::abs(number) < 1e15 ? labelOf(number) : std::string(spelling);
}

/// Above zero for a value that by convention is positive, and below zero for a negative one.
double leaning(const std::string& value) {
  const double number = parseAnyNumber(value);
  if (!std::isnan(number)) return number - 0.5;
  if (value == "+" || value == "-") return value == "+" ? 0.5 : -0.5;
  return Name(value).polarity() / 2.0;
}

}  // namespace

void Spellings::encode(Column& column) {
  // Most labels are small whole numbers, which need not be spelt out more than once.
  std::array<std::size_t, 256> codeOfSmall{};
  codeOfSmall.fill(nowhere);
  for (std::size_t row = 0; row < column.numbers.size(); ++row) {
    double& cell = column.numbers[row];
    if (cell >= 0 && cell < codeOfSmall.size() && cell == std::floor(cell)) {
      std::size_t& code = codeOfSmall[static_cast<std::size_t>(cell)];
      if (code == nowhere) code = spellings_.add(labelOf(cell));
      cell = code;
    } else if (!std::isnan(cell)) {
      cell = spellings_.add(column.labelAt(row));
    } else if (column.texts && !(*column.texts)[row].empty()) {
      cell = spellings_.add((*column.texts)[row]);
    }
    if (spellings_.size() > maxClasses) {
      fail("too-many-classes", "With ", quote(column.name), " the labels name more than ",
           maxClasses, " classes. If the cells are scores, set the option cells to \"scores\"; ",
           "otherwise choose columns with the option methods.");
    }
  }
  column.texts.reset();
}

std::optional<Vector> Spellings::encode(const Texts& cells) {
  Vector codes(cells.size());
  for (std::size_t row = 0; row < codes.size(); ++row) {
    codes[row] = spellings_.add(cells[row]);
    if (spellings_.size() > maxClasses) return std::nullopt;
  }
  return codes;
}

std::vector<std::string> Spellings::labels() const {
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < spellings_.size(); ++i) {
    const std::string_view spelling = spellings_.entries()[i];
    // Python writes "None" for no value, but "none" is an answer, and so is "-" beside "+".
    const bool isAnswer = spelling == "none" || spelling == "NONE" ||
                          (spelling == "-" && spellings_.find("+") != nowhere);
    labels.push_back(isMissing(spelling) && !isAnswer ? "" : asLabel(spelling));
  }
  return labels;
}

std::vector<std::string> sortedClasses(std::vector<std::string> labels) {
  std::erase(labels, "");
  std::ranges::sort(labels);
  labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
  Vector keys;
  for (const std::string& label : labels) {
    const double number = parseAnyNumber(label);
    keys.push_back(std::isnan(number) ? -std::numeric_limits<double>::infinity() : -number);
  }
  std::vector<std::string> classes;
  for (const std::size_t i : descendingOrder(keys)) classes.push_back(std::move(labels[i]));
  return classes;
}

Vector placesAmong(const std::vector<std::string>& classes,
                   const std::vector<std::string>& labels) {
  Dictionary known;
  Vector placeOf;
  for (std::size_t i = 0; i < classes.size(); ++i) {
    if (known.insert(asLabel(classes[i]))) placeOf.push_back(i);
  }
  Vector places;
  for (const std::string& label : labels) {
    const std::size_t entry = known.find(label);
    places.push_back(entry == nowhere ? gap : placeOf[entry]);
  }
  return places;
}

void recode(Vector& codes, const Vector& values) {
  for (double& code : codes) {
    if (!std::isnan(code)) code = values[static_cast<std::size_t>(code)];
  }
}

std::optional<std::string> choosePositive(const std::vector<std::string>& values,
                                          const Vector& counts,
                                          const std::optional<std::string>& asked, Notes& notes) {
  if (asked) {
    const std::string wanted = lowerCase(asLabel(*asked));
    const auto found = std::ranges::find(values, wanted, lowerCase);
    requireOption(found != values.end(), "positive",
                  concat("one of the truth's values, ", quoteList(values)), quote(*asked));
    return *found;
  }
  const auto isMeasured = [](const std::string& value) {
    return isFraction(parseAnyNumber(value));
  };
  if (values.size() > 2 || std::ranges::any_of(values, isMeasured)) return std::nullopt;
  if (values.empty() || (values.size() == 1 && leaning(values[0]) < 0)) return "";

  const std::size_t last = values.size() - 1;
  const double lead = leaning(values[last]) - (last > 0 ? leaning(values[0]) : 0);
  const bool lastIsPositive = lead == 0 ? counts[last] <= counts[0] : lead > 0;
  const std::string& positive = values[lastIsPositive ? last : 0];
  const std::string& negative = values[lastIsPositive ? 0 : last];
  if (positive == "1" && (negative == "0" || last == 0)) return positive;

  const bool conventional = leaning(positive) > 0 && leaning(negative) < 0;
  notes.push_back(
      Note{.code = "positive-class",
           .severity = conventional ? Severity::info : Severity::warning,
           .message = concat("In the truth, ", quote(positive), " was taken as positive",
                             last > 0 ? concat(" and ", quote(negative), " as negative") : "",
                             ". The option positive changes that.")});
  return positive;
}

}  // namespace summa::table
