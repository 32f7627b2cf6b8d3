/* The shim is a shared library that a C or C++ program is linked with, to run
   it under the protocol that protocol.ts describes. */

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
#else

/* Takes over standard input and output. */
void loaded_dice_connect(void);

/* Skips what is left of the last run, and takes up the script of the next. */
void loaded_dice_await_run(void);

/* Asks for a line. Gives NULL for the end of input. */
const char *loaded_dice_read(void);

void loaded_dice_mark(const char *event);

/* Lists the program's calls under way, as addresses for lines.ts to turn into lines. */
#define CALLS_SIZE 160
void loaded_dice_list_calls(char list[CALLS_SIZE]);

/* Makes `stdin` read the script. */
void loaded_dice_plug_keyboard(void);
#endif
