// Headers that some standard libraries bring in with others, so that solutions leave them out.

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <limits>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

// Solutions use these two helpers of GCC's library. libc++ lacks one, and has another `__gcd`.
#ifdef _LIBCPP_VERSION
#define __gcd fewest_gcd
namespace std {
template <class Integer>
constexpr Integer __gcd(Integer a, Integer b) {
    return b == 0 ? a : __gcd<Integer>(b, a % b);
}
constexpr int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}  // namespace std
#endif
