#include "core/stacking/stacker.hpp"

#include <numeric>
#include <utility>

#include "core/common/limits.hpp"
#include "core/common/maths.hpp"
#include "core/common/rule_options.hpp"
#include "core/labels/evaluate_labels.hpp"

namespace summa {
namespace {

void checkOptions(const StackOptions& options, std::size_t samples) {
  const StackOptions defaults;
  const bool logistic = options.learner == Learner::logistic;
  constexpr auto regression = "the learner \"logistic\"",
                 counting = R"(the learners "naiveBayes" and "joint")";
  requireOptionApplies(options.penalty != defaults.penalty, logistic, "penalty", regression);
  requireOptionApplies(options.features != defaults.features, logistic, "features", regression);
  requireOptionApplies(options.bins.has_value(), !logistic, "bins", counting);
  requireOptionApplies(options.smoothing != defaults.smoothing, !logistic, "smoothing", counting);
  requireOption(options.penalty >= 1e-6 && options.penalty <= 1e9, "penalty", "from 1e-6 to 1e9",
                options.penalty);
  requireOption(options.smoothing >= 1e-12 && options.smoothing <= 1e6, "smoothing",
                "from 1e-12 to 1e6", options.smoothing);
  if (options.bins)
    requireOption(*options.bins >= 2 && *options.bins <= 100, "bins", "from 2 to 100",
                  *options.bins);
  if (!options.groups) return;
  requireOption(options.groups->size() == samples, "groups",
                concat("a list with one entry for each of the ", counted(samples, "sample")),
                concat("a list of ", options.groups->size()));
  for (const double group : *options.groups)
    requireOption(group >= 0 && group < samples, "groups", "numbered from 0", group);
}

std::vector<std::string> classNames(const LabelColumns& input, std::size_t needed) {
  std::vector<std::string> names = input.classes.value_or(std::vector<std::string>{});
  if (input.classes && needed > names.size()) {
    fail("invalid-input", "The truth holds ", needed - 1,
         ", but must be an index, from 0, into the classes ", quoteList(names), ".");
  }
  while (names.size() < needed) names.push_back(concat(names.size()));
  return names;
}

void noteRareClasses(const std::vector<std::string>& classes, const Vector& sizes, Notes& notes) {
  std::vector<std::string> rare;
  for (std::size_t c = 0; c < classes.size(); ++c) {
    if (sizes[c] < 2) rare.push_back(classes[c]);
  }
  if (rare.empty()) return;
  notes.push_back(
      {.code = "rare-class",
       .severity = Severity::warning,
       .message =
           concat("Fewer than two labelled samples are of ", quoteList(rare),
                  ", too few to learn from. If the truth has two classes, code them 0 and 1.")});
}

StackPerformance baselineOf(Vector shares) {
  scaleToShares(shares);
  StackPerformance baseline{.auc = 0.5,
                            .accuracy = *std::max_element(shares.begin(), shares.end())};
  for (const double share : shares) baseline.logLoss -= share > 0 ? share * std::log(share) : 0;
  return baseline;
}

}  // namespace

Stacker::Stacker(const LabelColumns& input, const Vector& truth, const StackOptions& options)
    : options_(options) {
  checkOptions(options, input.samples());
  StackModel& model = result_.model;
  model = {input.methods, classNames(input, requireClassIndexes(truth, input.samples())),
           options.learner};
  const std::size_t classes = model.classes.size();
  requireWithinCellLimit(input.samples(), classes);

  for (std::size_t k = 0; k < truth.size(); ++k) {
    if (!std::isnan(truth[k])) examples_.push_back({k, static_cast<std::size_t>(truth[k])});
  }
  const Vector sizes = classSizes(examples_, classes);
  if (std::count_if(sizes.begin(), sizes.end(), [](double size) { return size >= 2; }) < 2) {
    fail("too-few-labels",
         "Stacking needs two labelled samples in each of two classes, and the truth has fewer. "
         "Without labels, use summa.");
  }
  noteRareClasses(model.classes, sizes, result_.notes);
  result_.baseline = baselineOf(sizes);
  folds_ = dealFolds(examples_, classes, options);

  // Columns of zeros and ones serve as scores just as well, and new samples may then be scores.
  const bool numbers = classes == 2 && model.classes == std::vector<std::string>{"0", "1"};
  model.takesLabels =
      !numbers && holdsIndexes(input, classes) && (input.classes || !holdsIndexes(input, 2));
  model.smoothing = options.smoothing;
  model.encoders = fitEncoders(input, model.takesLabels ? classes : 0, options);
  features_.emplace(model.encoders, input.columns);
  requireWithinCellLimit(features_->width(), 10.0 * classes);
  logProbabilities_ = Matrix(input.samples(), classes);
}

Convergence Stacker::fit(StackModel& model, std::span<const Example> examples) const {
  const TrainingSet training{*features_, examples, model.classes.size()};
  if (model.learner == Learner::logistic)
    return fitLogistic(training, options_.penalty, model.parameters);
  model.parameters = model.learner == Learner::joint ? countPatterns(training)
                                                     : fitNaiveBayes(training, model.smoothing);
  return {.converged = true};
}

void Stacker::fitAll() {
  StackModel& model = result_.model;
  const Convergence convergence = fit(model, examples_);
  converged_ = convergence.converged;
  std::vector<std::size_t> samples(features_->samples());
  std::iota(samples.begin(), samples.end(), 0);
  model.classify(*features_, samples, logProbabilities_);
  result_.inSample = measure(logProbabilities_, examples_);

  result_.folds.assign(samples.size(), -1);
  for (std::size_t f = 0; f < folds_.size(); ++f) {
    for (const Example& example : folds_[f]) result_.folds[example.sample] = f;
  }
  if (model.learner != Learner::logistic) return;
  result_.convergence = convergence;
  if (model.classes.size() > 2) return;
  result_.coefficients.emplace();
  for (std::size_t i = 0; i < model.methods.size(); ++i)
    result_.coefficients->push_back(model.parameters(i, 1));
}

// A regression starts from the full fit. Its optimum is unique, so that saves time and leaks
// nothing.
void Stacker::fitWithout(std::size_t fold) {
  std::vector<Example> training;
  std::vector<std::size_t> heldOut;
  for (const Example& example : examples_) {
    if (std::cmp_equal(result_.folds[example.sample], fold)) {
      heldOut.push_back(example.sample);
    } else {
      training.push_back(example);
    }
  }
  StackModel model = result_.model;
  converged_ &= fit(model, training).converged;
  model.classify(*features_, heldOut, logProbabilities_);
}

double Stacker::step() {
  if (fits_ == 0) {
    fitAll();
  } else {
    fitWithout(fits_ - 1);
  }
  return ++fits_ / (folds_.size() + 1.0);
}

void Stacker::measureFolds() {
  OutOfFold& outOfFold = result_.outOfFold;
  outOfFold = {measure(logProbabilities_, examples_)};
  outOfFold.auc.reset();
  if (options_.folds.leaveOneOut && !options_.groups) return;
  for (const auto& fold : folds_) {
    if (const auto area = measure(logProbabilities_, fold).auc) outOfFold.foldAucs.push_back(*area);
  }
  if (!outOfFold.foldAucs.empty()) outOfFold.auc = mean(outOfFold.foldAucs);
}

void Stacker::addNotes() {
  Notes& notes = result_.notes;
  notes.push_back(
      {.code = "scores-must-be-held-out",
       .message =
           "These figures hold only if the methods were not trained on these samples. Scores on a "
           "method's own training samples flatter it, and no cross-validation here can undo "
           "that."});
  const std::size_t oneSided = folds_.size() - result_.outOfFold.foldAucs.size();
  if (oneSided > 0 && (!options_.folds.leaveOneOut || options_.groups)) {
    notes.push_back(
        {.code = "fold-lacks-class",
         .severity = Severity::warning,
         .message =
             concat("There is no AUC for ", oneSided, " of the ", folds_.size(),
                    " folds, which hold one class only. Use fewer folds, or go by the log loss.")});
  }
  if (result_.outOfFold.logLoss >= result_.baseline.logLoss) {
    notes.push_back(
        {.code = "no-better-than-baseline",
         .severity = Severity::warning,
         .message =
             "Out of fold, the probabilities are no better than always answering with the classes' "
             "shares. "
             "The methods say little, the labels are too few, or the learner is overconfident: try "
             "\"logistic\" with a higher penalty, or with the features \"ranks\" if the scores "
             "have outliers."});
  }
  if (!converged_) {
    notes.push_back({.code = "not-converged",
                     .severity = Severity::warning,
                     .message = "A regression stopped short of its optimum. Raise the penalty."});
  }
}

StackResult Stacker::finish() {
  result_.methods = result_.model.methods;
  result_.fill(result_.model.classes, logProbabilities_);
  measureFolds();
  addNotes();
  return std::move(result_);
}

}  // namespace summa
