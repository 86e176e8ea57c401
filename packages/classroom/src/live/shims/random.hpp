// Included ahead of a C++ program that uses <random>, whose templates the linker cannot replace.
#include <algorithm>
#include <cstdlib>
#include <random>

int lab_draw(long bound);

namespace std {
struct lab_engine {
  typedef unsigned result_type;
  template <class... Seeds> lab_engine(const Seeds &...) {}
  template <class... Seeds> void seed(const Seeds &...) {}
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return RAND_MAX; }
  double entropy() const { return 0; }
  unsigned operator()() { return lab_draw(RAND_MAX); }
};

template <class Number = int> struct lab_uniform {
  typedef Number result_type;
  Number least, most;
  lab_uniform(Number least = 0, Number most = RAND_MAX - 1) : least(least), most(most) {}
  Number min() const { return least; }
  Number max() const { return most; }
  template <class Engine> Number operator()(Engine &) const { return least + lab_draw(most - least + 1L); }
};
}

#define uniform_int_distribution lab_uniform
#define default_random_engine lab_engine
#define minstd_rand lab_engine
#define mt19937 lab_engine
#define mt19937_64 lab_engine
#define random_device lab_engine
