// Included before every file of a C++ program, to send <random> and std::cin
// through shim.c.

#include <ext/stdio_sync_filebuf.h>

#include <algorithm>
#include <iostream>
#include <random>

extern "C" {
extern int loaded_dice_scripted;
double loaded_dice_fraction();
long long loaded_dice_between(long long low, long long high);
}

namespace std {
template <class T = int> struct loaded_int_distribution : uniform_int_distribution<T> {
  using uniform_int_distribution<T>::uniform_int_distribution;
  template <class Engine> T operator()(Engine &engine) {
    if (!loaded_dice_scripted) return uniform_int_distribution<T>::operator()(engine);
    return static_cast<T>(loaded_dice_between(this->a(), this->b()));
  }
};
template <class T> loaded_int_distribution(T, T) -> loaded_int_distribution<T>;

template <class T = double> struct loaded_real_distribution : uniform_real_distribution<T> {
  using uniform_real_distribution<T>::uniform_real_distribution;
  template <class Engine> T operator()(Engine &engine) {
    if (!loaded_dice_scripted) return uniform_real_distribution<T>::operator()(engine);
    return static_cast<T>(this->a() + loaded_dice_fraction() * (this->b() - this->a()));
  }
};
template <class T> loaded_real_distribution(T, T) -> loaded_real_distribution<T>;
} // namespace std

// std::cin may have been tied to the real stdin before shim.c replaced it.
inline const auto loaded_dice_cin = std::cin.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdin));

#define uniform_int_distribution loaded_int_distribution
#define uniform_real_distribution loaded_real_distribution
// Turning this off would give std::cin a buffer that reads past us.
#define sync_with_stdio(...) sync_with_stdio(true)
