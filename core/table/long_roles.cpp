// Recognises a table with a row for each cell: sample, method, value.
#include <algorithm>

#include "core/common/error.hpp"
#include "core/table/casting.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

struct LongColumns {
  Column* id = nullptr;
  Column* method = nullptr;
  Column* value = nullptr;
  Column* truth = nullptr;
};

/// Fills an empty place with the first column that has no other place and fits.
void fill(Column*& place, const LongColumns& found, const Casting& casting,
          bool (*fits)(const Name&, const Column&)) {
  if (place) return;
  place = casting.firstOpen([&](const Column& c) {
    return &c != found.id && &c != found.method && &c != found.value && &c != found.truth &&
           fits(Name(c.heading), c);
  });
}

LongColumns findByName(const Casting& casting) {
  LongColumns found{casting.holder(Role::id), casting.holder(Role::methodName),
                    casting.holder(Role::value), casting.holder(Role::truth)};
  fill(found.method, found, casting,
       [](const Name& name, const Column& c) { return name.isMethodName() && !c.hasFractions(); });
  fill(found.id, found, casting,
       [](const Name& name, const Column&) { return name.ofId() == Likelihood::certain; });
  fill(found.id, found, casting, [](const Name& name, const Column& c) {
    return name.ofId() == Likelihood::possible && !name.isRowNumber() && !c.hasFractions();
  });
  fill(found.value, found, casting,
       [](const Name& name, const Column&) { return name.isScoreName(); });
  // Beside a column of scores "label" is the truth; alone, it is what each method said.
  fill(found.value, found, casting, [](const Name& name, const Column&) {
    return name.isLabelName() && name.ofTruth() != Likelihood::certain;
  });
  fill(found.value, found, casting, [](const Name&, const Column& c) { return c.hasFractions(); });
  fill(found.value, found, casting,
       [](const Name& name, const Column&) { return name.isLabelName(); });
  fill(found.truth, found, casting,
       [](const Name& name, const Column&) { return name.ofTruth() == Likelihood::certain; });
  fill(found.truth, found, casting, [](const Name& name, const Column& c) {
    return name.ofTruth() == Likelihood::possible && !c.hasFractions();
  });
  return found;
}

bool isRowNumbers(const Column& column) {
  return column.profile.consecutive && column.words == 0 && column.profile.count > 3 &&
         (column.heading.empty() || Name(column.heading).isRowNumber());
}

/// The share of the first rows in which the pair of sample and method is new.
double shareOfNewPairs(const Column& id, const Column& method, std::size_t rows) {
  Dictionary pairs;
  for (std::size_t row = 0; row < rows; ++row) {
    pairs.add(concat(id.labelAt(row), "\n", method.labelAt(row)));
  }
  return static_cast<double>(pairs.size()) / rows;
}

/// A file that is sorted by method may show no id twice in its first rows.
bool repeatsOften(const Column& id) {
  return id.texts && 3 * findRepeats(*id.texts).count >= id.texts->size();
}

bool looksLong(const LongColumns& found, bool methodIsNamed, const Casting& casting) {
  if (found.id->hasFractions() || found.method->hasFractions()) return false;
  const auto others = std::ranges::count_if(casting.open, [&](const Column* c) {
    return c != found.id && c != found.method && c != found.value && c != found.truth &&
           !isRowNumbers(*c) && (!methodIsNamed || !c->isText());
  });
  const Name valueName(found.value->heading);
  const bool valueIsNamed = valueName.isScoreName() || valueName.isLabelName();
  if (others > 0 && !(methodIsNamed && valueIsNamed)) return false;

  const Sample ids(*found.id);
  const Sample methods(*found.method);
  if (methodIsNamed) {
    if (ids.repeats() || repeatsOften(*found.id)) return true;
    return found.method->isText() && !methods.overlaps(Sample(*found.value)) && others == 0;
  }
  if (ids.present < ids.rows || methods.present < methods.rows || !methods.repeats()) return false;
  const double newPairs = shareOfNewPairs(*found.id, *found.method, ids.rows);
  if (found.method->isText()) {
    return newPairs > 0.95 && !methods.overlaps(ids) && !methods.overlaps(Sample(*found.value)) &&
           (ids.repeats() || repeatsOften(*found.id));
  }
  // Three columns of whole numbers could be three methods, so the pattern has to be unmistakable.
  constexpr std::size_t tellingRows = 12;
  return found.method->heading.empty() && ids.rows >= tellingRows && newPairs == 1 &&
         2 * ids.values.size() <= ids.rows && 2 * methods.values.size() <= ids.rows;
}

Cells cellsOf(const Column& value) {
  const bool namedAsLabels = Name(value.heading).isLabelName() && !value.hasFractions();
  const bool binary = value.words == 0 && value.profile.isZeroOrOne();
  return value.isText() || namedAsLabels || binary ? Cells::labels : Cells::scores;
}

}  // namespace

std::optional<Cells> castLongTable(Casting& casting, bool required) {
  LongColumns found = findByName(casting);
  const bool methodIsNamed = found.method != nullptr;
  for (Column** place : {&found.id, &found.method, &found.value}) {
    fill(*place, found, casting, [](const Name&, const Column& c) { return !isRowNumbers(c); });
    if (required) fill(*place, found, casting, [](const Name&, const Column&) { return true; });
  }
  if (!found.id || !found.method || !found.value) {
    if (!required) return std::nullopt;
    fail("invalid-layout",
         "A long table needs three columns: sample, method and value. Check the separator, or "
         "leave out the option layout.");
  }
  if (!required && !looksLong(found, methodIsNamed, casting)) return std::nullopt;

  for (const auto& [column, role] : {std::pair{found.id, Role::id},
                                     {found.method, Role::methodName},
                                     {found.value, Role::value},
                                     {found.truth, Role::truth}}) {
    if (column && !casting.holder(role)) casting.assign(*column, role);
  }
  while (Column* index = casting.firstOpen(isRowNumbers)) casting.assign(*index, Role::ignored);
  casting.assignRest(Role::annotation);
  if (!required && !methodIsNamed) {
    casting.notes.push_back(Note{
        .code = "long-layout",
        .message = concat("Each row was read as one cell, with its sample in ",
                          quote(found.id->name), " and its method in ", quote(found.method->name),
                          ". Set the option layout or roles if that is wrong.")});
  }
  return cellsOf(*found.value);
}

}  // namespace summa::table
