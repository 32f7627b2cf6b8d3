// Found in place of <random>. It includes nothing more than the real one does,
// so that no name of the library's can clash with a program's own.

#pragma once

#include_next <random>

#include "loaded_dice.h"

template <class Real> struct loaded_dice_engine : Real {
  using Real::Real;
  using result_type = typename Real::result_type;

  // An `integer` draw has 31 bits, whatever the engine.
  static constexpr result_type min() { return is_scripted() ? 0 : Real::min(); }
  static constexpr result_type max() { return is_scripted() ? 0x7fffffff : Real::max(); }
  result_type operator()() {
    return is_scripted() ? result_type(loaded_dice_integer()) : Real::operator()();
  }

private:
  static constexpr bool is_scripted() {
    return __builtin_is_constant_evaluated() || loaded_dice_scripted;
  }
};

#ifdef LOADED_DICE_SEEDS_ONLY
// A seed changes nothing in a scripted run, so making one is no draw.
template <> inline unsigned loaded_dice_engine<std::random_device>::operator()() {
  static std::minstd_rand seeds;
  return loaded_dice_scripted ? unsigned(seeds()) : std::random_device::operator()();
}
#endif

namespace loaded_dice {
// Wide enough that the library makes a number from 0 to 1 out of one draw.
struct Fractions {
  using result_type = unsigned long long;
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~0ULL; }
  result_type operator()() { return result_type(loaded_dice_fraction() * 18446744073709551616.0); }
};

template <class Engine> Engine &real(Engine &engine) { return engine; }
template <class Real> Real &real(loaded_dice_engine<Real> &engine) { return engine; }

template <class Real, class Range>
typename Real::result_type draw(Real &shape, const Range &range) {
  Fractions fractions;
  return shape(fractions, range);
}

template <class T, class Range> T draw(std::uniform_int_distribution<T> &, const Range &range) {
  return T(range.a() + loaded_dice_above(double(range.a()), double(range.b())));
}

template <class Real> struct Distribution : Real {
  using Real::Real;
  using typename Real::param_type;
  using typename Real::result_type;

  template <class Engine> result_type operator()(Engine &engine, const param_type &range) {
    Real &shape = *this;
    if (loaded_dice_scripted) return loaded_dice::draw(shape, range);
    return shape(loaded_dice::real(engine), range);
  }
  template <class Engine> result_type operator()(Engine &engine) {
    Real &shape = *this;
    return loaded_dice_scripted ? (*this)(engine, this->param()) : shape(loaded_dice::real(engine));
  }
};
} // namespace loaded_dice

#ifdef __cpp_deduction_guides
#define LOADED_DICE_GUIDE(name)                                                                   \
  template <class... A>                                                                            \
  loaded_dice_##name(A... given)                                                            \
      ->loaded_dice_##name<typename decltype(name(given...))::result_type>;
#else
#define LOADED_DICE_GUIDE(name)
#endif

#define LOADED_DICE_DISTRIBUTION(name, Usual)                                                      \
  template <class T = Usual> struct loaded_dice_##name : loaded_dice::Distribution<name<T>> {      \
    using loaded_dice::Distribution<name<T>>::Distribution;                                        \
  };                                                                                               \
  LOADED_DICE_GUIDE(name)

#define LOADED_DICE_PLAIN(name) using loaded_dice_##name = loaded_dice::Distribution<name>;
#define LOADED_DICE_ENGINE(name) using loaded_dice_##name = loaded_dice_engine<name>;

namespace std {
template <class T, size_t bits, class Real> T generate_canonical(loaded_dice_engine<Real> &engine) {
  loaded_dice::Fractions fractions;
  return loaded_dice_scripted ? std::generate_canonical<T, bits>(fractions)
                              : std::generate_canonical<T, bits>(loaded_dice::real(engine));
}

// shim.ts adds a macro for each name listed here, which gives a program ours in its place.
LOADED_DICE_ENGINE(random_device)
LOADED_DICE_ENGINE(default_random_engine)
LOADED_DICE_ENGINE(knuth_b)
LOADED_DICE_ENGINE(minstd_rand)
LOADED_DICE_ENGINE(minstd_rand0)
LOADED_DICE_ENGINE(mt19937)
LOADED_DICE_ENGINE(mt19937_64)
LOADED_DICE_ENGINE(ranlux24)
LOADED_DICE_ENGINE(ranlux24_base)
LOADED_DICE_ENGINE(ranlux48)
LOADED_DICE_ENGINE(ranlux48_base)
LOADED_DICE_PLAIN(bernoulli_distribution)
LOADED_DICE_DISTRIBUTION(binomial_distribution, int)
LOADED_DICE_DISTRIBUTION(discrete_distribution, int)
LOADED_DICE_DISTRIBUTION(geometric_distribution, int)
LOADED_DICE_DISTRIBUTION(negative_binomial_distribution, int)
LOADED_DICE_DISTRIBUTION(poisson_distribution, int)
LOADED_DICE_DISTRIBUTION(uniform_int_distribution, int)
LOADED_DICE_DISTRIBUTION(cauchy_distribution, double)
LOADED_DICE_DISTRIBUTION(chi_squared_distribution, double)
LOADED_DICE_DISTRIBUTION(exponential_distribution, double)
LOADED_DICE_DISTRIBUTION(extreme_value_distribution, double)
LOADED_DICE_DISTRIBUTION(fisher_f_distribution, double)
LOADED_DICE_DISTRIBUTION(gamma_distribution, double)
LOADED_DICE_DISTRIBUTION(lognormal_distribution, double)
LOADED_DICE_DISTRIBUTION(normal_distribution, double)
LOADED_DICE_DISTRIBUTION(piecewise_constant_distribution, double)
LOADED_DICE_DISTRIBUTION(piecewise_linear_distribution, double)
LOADED_DICE_DISTRIBUTION(student_t_distribution, double)
LOADED_DICE_DISTRIBUTION(uniform_real_distribution, double)
LOADED_DICE_DISTRIBUTION(weibull_distribution, double)
#ifdef __cpp_deduction_guides
template <class... More>
loaded_dice_discrete_distribution(double, double, More...)->loaded_dice_discrete_distribution<>;
loaded_dice_discrete_distribution(initializer_list<double>)->loaded_dice_discrete_distribution<>;
#endif
} // namespace std
