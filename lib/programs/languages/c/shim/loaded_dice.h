/* What the shim offers to the C++ headers. */

#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* Set unless the run leaves chance alone. */
extern int loaded_dice_scripted;

double loaded_dice_fraction(void);
long loaded_dice_integer(void);

/* Gives how far above `low` the draw came out. */
unsigned long long loaded_dice_above(double low, double high);

/* Deals `wanted` of the numbers below `size`. The caller frees the list. */
long *loaded_dice_deal(long wanted, long size);

#ifdef __cplusplus
}

/* One of the library's engines, which makes scripted draws. */
template <class Real> struct loaded_dice_engine;
#endif
