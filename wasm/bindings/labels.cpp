#include "core/labels/dawid_skene.hpp"
#include "core/labels/evaluate_labels.hpp"
#include "core/labels/sml.hpp"
#include "wasm/bindings/rules.hpp"

namespace summa::js {

/// A number, "auto" or "median".
template <>
struct Convert<Threshold> {
  static void from(const val& source, Threshold& target, const std::string& path) {
    if (source.isString()) {
      target.rule =
          chooseName(source, path, {"auto", "median"}) == 0 ? CutRule::automatic : CutRule::median;
    } else {
      target.rule = CutRule::given;
      fromJs(source, target.value, path);
    }
  }
};

SUMMA_RECORD(CutOptions, threshold, direction, missing);
SUMMA_RECORD(MajorityVoteOptions, weights, threshold, direction, missing);
SUMMA_RECORD(DawidSkeneOptions, smoothing, tolerance, maxIterations, threshold, direction, missing);
SUMMA_RECORD(LabelConsensus, methods, classes, labels, probabilities, priors, answered, agreement,
             thresholds, notes);
SUMMA_RECORD(SmlResult, methods, classes, labels, probabilities, scores, weights,
             balancedAccuracies, sensitivities, specificities, prevalence, priors, answered,
             agreement, thresholds, convergence, notes);
SUMMA_RECORD(DawidSkeneResult, methods, classes, labels, probabilities, confusion, accuracies,
             priors, answered, agreement, thresholds, logLikelihood, convergence, notes);
SUMMA_RECORD(LabelEvaluation, accuracy, balancedAccuracy, confusion, samples, undecided);

EMSCRIPTEN_BINDINGS(labels) {
  expose<&majorityVote>("majorityVote", {"input", "options"});
  expose<&sml>("sml", {"input", "options"});
  expose<&evaluateLabels>("evaluateLabels", {"labels", "truth", "probabilities"});
  ExposeClass<DawidSkene>("DawidSkene")
      .constructor<LabelColumns, DawidSkeneOptions>({"input", "options"})
      .method<&DawidSkene::step>("step")
      .method<&DawidSkene::result>("result");
}

}  // namespace summa::js
