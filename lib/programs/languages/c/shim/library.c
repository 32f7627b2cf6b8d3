/* Stands in for the C library's chance and sleep. A program's own function of
   the same name comes first, as it would without the shim. */

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "loaded_dice.h"

int rand(void) { return loaded_dice_scripted ? (int)loaded_dice_integer() : REAL(rand)(); }
long random(void) { return loaded_dice_scripted ? loaded_dice_integer() : REAL(random)(); }
long lrand48(void) { return loaded_dice_scripted ? loaded_dice_integer() : REAL(lrand48)(); }
double drand48(void) { return loaded_dice_scripted ? loaded_dice_fraction() : REAL(drand48)(); }

int rand_r(unsigned *seed) {
  return loaded_dice_scripted ? (int)loaded_dice_integer() : REAL(rand_r)(seed);
}

/* glibc has these two only from 2.36. */
uint32_t arc4random(void) {
  uint32_t value;
  if (loaded_dice_scripted) return (uint32_t)loaded_dice_integer();
  if (getentropy(&value, sizeof value) < 0) abort();
  return value;
}

uint32_t arc4random_uniform(uint32_t bound) {
  if (bound == 0) return 0;
  return loaded_dice_scripted ? (uint32_t)loaded_dice_above(0, bound - 1) : arc4random() % bound;
}

unsigned sleep(unsigned seconds) { return 0; }
int usleep(useconds_t microseconds) { return 0; }
int nanosleep(const struct timespec *time, struct timespec *left) { return 0; }

#ifdef __APPLE__
/* std::this_thread::sleep_for. On macOS, libc++ is bound to the system's own nanosleep. */
void _ZNSt3__111this_thread9sleep_forERKNS_6chrono8durationIxNS_5ratioILl1ELl1000000000EEEEE(void) {}
#endif
