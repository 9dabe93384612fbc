# Parsing the standard headers is most of the time that a small file takes to compile. Each file
# still includes what it uses, which the lint checks by reading it without these.
function(summa_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <cmath> <functional> <memory> <numeric> <optional> <span> <stdexcept>
    <string> <vector> ${ARGN})
endfunction()
