#include "core/table/names.hpp"

#include <algorithm>

#include "core/table/cell.hpp"
#include "core/table/texts.hpp"

namespace summa::table {
namespace {

bool isLower(char c) { return c >= 'a' && c <= 'z'; }
bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
bool isInWord(char c) {
  return isLower(c) || isUpper(c) || (c >= '0' && c <= '9') || static_cast<signed char>(c) < 0;
}

Likelihood likelihood(bool certain, bool possible) {
  if (certain) return Likelihood::certain;
  return possible ? Likelihood::possible : Likelihood::no;
}

}  // namespace

Name::Name(std::string_view text) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    ++end;
    if (!isInWord(text[start])) continue;
    while (end < text.size() && isInWord(text[end]) &&
           !(isLower(text[end - 1]) && isUpper(text[end]))) {
      ++end;
    }
    key_ += words_.emplace_back(lowerCase(text.substr(start, end - start)));
  }
}

bool Name::is(std::string_view list) const { return isListed(key_, list); }

bool Name::has(std::string_view list) const {
  return std::ranges::any_of(words_, [&](const std::string& word) { return isListed(word, list); });
}

bool Name::endsIn(std::string_view list) const {
  return !words_.empty() && isListed(words_.back(), list);
}

Likelihood Name::ofId() const {
  return likelihood(
      is("id ids sample samples sampleid samplename item itemid identifier instance instanceid "
         "example exampleid question questionid task taskid uid uuid iid idref"),
      endsIn("id ids name index idx number no nr key") || isRowNumber() ||
          (!words_.empty() && words_.front() == "id") ||
          is("gene geneid entrez protein peptide variant snp rsid probe ligand compound molecule "
             "cid fid patient patientid subject subjectid participant record observation obs image "
             "file filename document doc object barcode accession pmid userid timestamp date"));
}

bool Name::isRowNumber() const {
  return is("unnamed0 unnamed01 unnamed02 index level0 row rowid rownames");
}

Likelihood Name::ofTruth() const {
  const Claim claim = claimToTruth();
  return likelihood(claim >= Claim::certain, claim != Claim::none);
}

Claim Name::claimToTruth() const {
  if (is("truth groundtruth gold goldstandard goldlabel ytrue ytest truey trueclass truelabel "
         "truelabels actualclass actuallabel truthlabel groundtruthlabel knownlabel")) {
    return Claim::outright;
  }
  if (is("label labels class classes classlabel")) return Claim::certain;
  const auto beginsWith = [&](std::string_view list) {
    return words_.size() > 1 && isListed(words_.front(), list);
  };
  if (is("y ytrain yval yvalid yobs gt target targets outcome response actual obs observed true "
         "known reference status activity active diagnosis disease case pheno pheno1 phenotype "
         "positive correct answer category klasse classe clase") ||
      has("truth gold") || beginsWith("true actual")) {
    return Claim::usual;
  }
  if (beginsWith("is has")) return Claim::byBeginning;
  return endsIn("label class status outcome") && !isPredictedLabel() ? Claim::byEnding
                                                                     : Claim::none;
}

Likelihood Name::ofCovariate() const {
  return likelihood(
      endsIn("pos position chr chrom chromosome start end") || (has("pos") && endsIn("based")) ||
          is("stop bp strand fold cvfold split batch replicate year month day"),
      is("age sex gender length size weight height time duration maf af frequency depth group "
         "cnt allelect cluster latitude longitude"));
}

bool Name::isMethodName() const {
  const std::string_view kinds =
      "method methods model models classifier predictor algorithm tool team system detector "
      "variable worker annotator rater labeler labeller coder judge expert voter reviewer";
  return is(kinds) || (words_.size() == 2 && isListed(words_[0], kinds) && endsIn("id name"));
}

bool Name::isScoreName() const {
  return is(
      "score scores value values prediction pred probability prob proba confidence rating "
      "rank output result");
}

bool Name::isLabelName() const {
  return is("label class answer response vote annotation category choice judgement judgment") ||
         isPredictedLabel();
}

bool Name::isPredictedLabel() const {
  return has("predicted pred prediction") && has("label class");
}

bool Name::isRank() const { return has("rank ranks ranking") && !has("score"); }

bool Name::isPValue() const {
  const auto names = [&](std::string_view ending) { return key_.ends_with(ending); };
  return !has("log log10 neglog10") &&
         (has("pval pvals pvalue pvalues padj fdr qval qvalue evalue") || is("adjpval") ||
          (has("p q e") && (names("val") || names("value") || names("values") || names("adj"))));
}

bool Name::isSummary() const {
  return is(
      "total totals grandtotal sum all overall mean average avg median stdev summe gesamt "
      "gesamtergebnis mittelwert totaal eindtotaal totale totalgénéral totalgeneral totalgeral "
      "somme moyenne suma promedio Итого 合計 合计");
}

bool Name::isStatistic() const {
  return is("min max minimum maximum sd std stddev se sem var variance n count");
}

int Name::polarity() const {
  if (is("false f no n neg negative control ctrl normal healthy benign neutral tolerated inactive "
         "decoy ham absent incorrect wrong fail inlier legitimate background unaffected falsch "
         "nein faux falso onwaar falskt faŁsz ЛОЖЬ") ||
      (!words_.empty() && isListed(words_.front(), "no non not"))) {
    return -1;
  }
  return is("true t yes y pos positive case disease diseased sick tumor tumour cancer malignant "
            "pathogenic deleterious damaging active hit binder spam fraud present correct pass "
            "anomaly outlier signal affected responder wahr ja vrai oui verdadero "
            "verdadeiro vero waar sant prawda ИСТИНА")
             ? 1
             : 0;
}

std::vector<std::string> classesInNames(const std::vector<std::string>& names) {
  Dictionary methods;
  Dictionary seen;
  std::vector<std::string> classes;
  for (const std::string_view name : names) {
    const std::size_t colon = name.rfind(':');
    if (colon == std::string_view::npos || colon == 0 || colon + 1 == name.size()) return {};
    methods.add(name.substr(0, colon));
    if (seen.insert(name.substr(colon + 1))) classes.emplace_back(name.substr(colon + 1));
  }
  // Names such as "chr1:100" have colons too, but their halves do not recur.
  const bool recur = methods.size() > 1 && classes.size() > 1 &&
                     names.size() > std::max(methods.size(), classes.size()) + 1;
  return recur ? classes : std::vector<std::string>{};
}

std::string stemOf(std::string_view fileName) {
  fileName.remove_prefix(fileName.find_last_of("/\\") + 1);
  for (std::size_t dot = fileName.rfind('.'); dot != std::string_view::npos && dot > 0;
       dot = fileName.rfind('.')) {
    const std::string extension = lowerCase(fileName.substr(dot + 1));
    if (!isListed(extension, "gz bgz csv tsv tab txt dat out md json jsonl ndjson xlsx")) break;
    fileName = fileName.substr(0, dot);
  }
  return std::string(fileName);
}

}  // namespace summa::table
