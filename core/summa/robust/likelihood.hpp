#pragma once

#include "core/summa/robust/signal.hpp"

namespace summa {

/// The prevalence by expectation–maximisation from `start`, for independent methods that each
/// follow Lemma 6's logistic curve. It is far less noisy than the third moment when the class is
/// rare and the methods are weak, but near-copies would capture it.
double likeliestPrevalence(const RankMatrix& ranks, const Signal& signal, double start);

}  // namespace summa
