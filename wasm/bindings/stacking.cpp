#include "core/stacking/stacker.hpp"
#include "wasm/bindings/model.hpp"
#include "wasm/bindings/rules.hpp"

namespace summa::js {

/// A count, or "leaveOneOut".
template <>
struct Convert<Folding> {
  static void from(const val& source, Folding& target, const std::string& path) {
    if (source.isNumber()) return fromJs(source, target.count, path);
    target.leaveOneOut = source.isString() && source.as<std::string>() == "leaveOneOut";
    if (!target.leaveOneOut) refuse(source, path, "a number or \"leaveOneOut\"");
  }
};

SUMMA_ENUM(Learner, logistic, naiveBayes, joint);
SUMMA_ENUM(FeatureKind, scores, ranks);
SUMMA_RECORD(StackOptions, learner, folds, groups, penalty, features, bins, smoothing, direction,
             missing, seed);
SUMMA_RECORD(Scaling, ranks, least, greatest, filling, centre, spread);
SUMMA_RECORD(Encoder, scaling, cuts, gapIsLevel);
SUMMA_RECORD(StackModel, methods, classes, learner, takesLabels, encoders, parameters, smoothing);
SUMMA_RECORD(StackPerformance, auc, logLoss, accuracy);
SUMMA_RECORD(OutOfFold, auc, foldAucs, logLoss, accuracy);
SUMMA_RECORD(StackPrediction, classes, scores, probabilities, classProbabilities, labels,
             contributions);
SUMMA_RECORD(StackResult, methods, classes, scores, probabilities, classProbabilities, labels,
             folds, outOfFold, inSample, baseline, coefficients, convergence, model, notes);

EMSCRIPTEN_BINDINGS(stacking) {
  expose<&predictStack>("predictStack", {"model", "input", "options", "input.classes"});
  ExposeClass<Stacker>("Stacker")
      .constructor<LabelColumns, Vector, StackOptions>({"input", "truth", "options"})
      .method<&Stacker::step>("step")
      .method<&Stacker::finish>("finish");
}

}  // namespace summa::js
