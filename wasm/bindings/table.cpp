#include "core/table/reader.hpp"
#include "wasm/bindings/common.hpp"

namespace summa::js {

using namespace table;

// "long" cannot be the name of an enumerator.
template <>
struct Convert<Layout> {
  static constexpr Names names{"wide", "transposed", "long"};
  static val to(Layout layout) { return val(names.begin()[static_cast<std::size_t>(layout)]); }
  static void from(const val& source, Layout& layout, const std::string& path) {
    layout = static_cast<Layout>(chooseName(source, path, names));
  }
};

SUMMA_ENUM(Cells, scores, labels);
SUMMA_ENUM(Format, text, json, xlsx);
SUMMA_ENUM(Role, id, method, truth, annotation, ignored, methodName, value);

template <>
struct Convert<Roles> {
  static void from(const val& source, Roles& roles, const std::string& path) {
    for (const std::string& name : objectKeys(source, path)) {
      Role& role = roles.emplace_back(name, Role{}).second;
      fromJs(source[name], role, concat(path, "[", quote(name), "]"));
    }
  }
};

/// As one Uint8Array: a call for each of a million ids would take longer than reading them.
template <>
struct Convert<Texts> {
  static val to(const Texts& texts) { return toJs(texts.terminated()); }
};

SUMMA_RECORD(ReadOptions, cells, methods, roles, positive, layout, header, skip, separator,
             decimal);
SUMMA_RECORD(FileInfo, name, format, holdsTruth, keyed, decimal);
SUMMA_RECORD(DetectedColumn, name, role, missing, direction);
SUMMA_RECORD(DetectedFile, name, format, separator, decimal, header, skip, layout, columns,
             preview);
SUMMA_RECORD(Detected, cells, multiclass, truthValues, positive, files, truthFile);
SUMMA_RECORD(Annotation, name, cells);
SUMMA_RECORD(Table, samples, ids, methods, columns, classes, truth, annotations, notes, detected);

namespace {

struct ByteReader : TableReader {
  using TableReader::TableReader;

  /// Kept between pieces, since a new one would first be filled with zeros.
  std::vector<std::uint8_t> piece;

  void feedBytes(const val& bytes, double fraction, const val& sink) {
    fromJs(bytes, piece, "bytes");
    feed({reinterpret_cast<const char*>(piece.data()), piece.size()}, fraction);
    handOver([&](std::size_t column, std::span<const double> numbers) {
      sink(toJs(column), val(emscripten::typed_memory_view(numbers.size(), numbers.data())));
    });
  }
};

}  // namespace

EMSCRIPTEN_BINDINGS(table) {
  ExposeClass<ByteReader>("TableReader")
      .constructor<ReadOptions, std::size_t>({"options", "files"})
      .method<&ByteReader::open>("open", {"file"})
      .method<&ByteReader::feedBytes>("feed", {"bytes", "fraction", "sink"})
      .method<&ByteReader::close>("close")
      .method<&ByteReader::finish>("finish");
}

}  // namespace summa::js
