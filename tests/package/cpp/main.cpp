#include <cstdio>

#include "core/simulation/simulate.hpp"
#include "core/summa/fitter.hpp"

int main() {
  const summa::Simulation table = summa::simulate({.samples = 5000, .prevalence = 0.3});
  std::printf("%f\n", summa::fitSumma(table).prevalence);
}
