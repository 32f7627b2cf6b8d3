// Found in place of <algorithm>. Its overloads are more specialised than the
// library's, and so are chosen: a macro would rename a program's own `shuffle`.

#pragma once

#include "loaded_dice.h"

// Declared first, for the functions of std::ranges that call them.
namespace std {
template <class It, class Real> void shuffle(It, It, loaded_dice_engine<Real> &);
template <class It, class Real> void shuffle(It, It, loaded_dice_engine<Real> &&);
#if __cplusplus >= 201703L
template <class It, class Out, class Size, class Real>
Out sample(It, It, Out, Size, loaded_dice_engine<Real> &);
template <class It, class Out, class Size, class Real>
Out sample(It, It, Out, Size, loaded_dice_engine<Real> &&);
#endif
} // namespace std

#include_next <algorithm>

namespace loaded_dice {
template <class It> void deal(It first, It last) {
  long size = last - first, *dealt = loaded_dice_deal(size, size);
  for (long place = 0; place < size; place++) {
    long from = dealt[place];
    while (from < place) from = dealt[from]; // An earlier swap moved it.
    dealt[place] = from;
    if (from != place) std::iter_swap(first + place, first + from);
  }
  __builtin_free(dealt);
}
} // namespace loaded_dice

namespace std {
template <class It, class Real> void shuffle(It first, It last, loaded_dice_engine<Real> &engine) {
  if (loaded_dice_scripted) loaded_dice::deal(first, last);
  else std::shuffle(first, last, static_cast<Real &>(engine));
}

template <class It, class Real> void shuffle(It first, It last, loaded_dice_engine<Real> &&engine) {
  std::shuffle(first, last, engine);
}

template <class T> void random_shuffle(T *first, T *last) {
  if (loaded_dice_scripted) loaded_dice::deal(first, last);
  else std::random_shuffle<T *>(first, last);
}

template <template <class...> class It, class... Of>
void random_shuffle(It<Of...> first, It<Of...> last) {
  if (loaded_dice_scripted) loaded_dice::deal(first, last);
  else std::random_shuffle<It<Of...>>(first, last);
}

#if __cplusplus >= 201703L
template <class It, class Out, class Size, class Real>
Out sample(It first, It last, Out out, Size count, loaded_dice_engine<Real> &engine) {
  Real &real = engine;
  if (!loaded_dice_scripted) return std::sample(first, last, out, count, real);
  if (!is_base_of_v<forward_iterator_tag, typename iterator_traits<It>::iterator_category>) {
    struct Plain : loaded_dice_engine<Real> {}; // What can be read only once cannot be dealt.
    return std::sample(first, last, out, count, Plain());
  }
  long size = std::distance(first, last), wanted = std::clamp(long(count), 0L, size);
  long *dealt = loaded_dice_deal(wanted, size);
  std::sort(dealt, dealt + wanted); // The library promises to keep their order.
  for (long at = 0, taken = 0; taken < wanted; ++at, ++first) {
    if (at != dealt[taken]) continue;
    *out++ = *first;
    taken++;
  }
  __builtin_free(dealt);
  return out;
}

template <class It, class Out, class Size, class Real>
Out sample(It first, It last, Out out, Size count, loaded_dice_engine<Real> &&engine) {
  return std::sample(first, last, out, count, engine);
}
#endif
} // namespace std
