/* Stands in for the C library's chance, clock and sleep. A program's own function
   of the same name comes first, as it would without the shim. */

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

/* In microseconds. */
static long long slept, ticked;

int clock_gettime(clockid_t which, struct timespec *time) {
  int failed = REAL(clock_gettime)(which, time);
  if (failed || which != CLOCK_REALTIME) return failed;
  long long now = clock_start ? clock_start * 1000 + (ticked += 1 + time->tv_nsec % 997)
                                    : time->tv_sec * 1000000LL + time->tv_nsec / 1000;
  now += slept;
  *time = (struct timespec){.tv_sec = now / 1000000, .tv_nsec = now % 1000000 * 1000};
  return 0;
}

static struct timespec reading(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return now;
}

time_t time(time_t *copy) { return *(copy ? copy : &(time_t){0}) = reading().tv_sec; }
int timespec_get(struct timespec *time, int base) { return *time = reading(), base; }

int gettimeofday(struct timeval *time, void *zone) {
  struct timespec now = reading();
  *time = (struct timeval){.tv_sec = now.tv_sec, .tv_usec = now.tv_nsec / 1000};
  return 0;
}

unsigned sleep(unsigned seconds) { return slept += seconds * 1000000LL, 0; }
int usleep(useconds_t microseconds) { return slept += microseconds, 0; }

int nanosleep(const struct timespec *time, struct timespec *left) {
  return slept += time->tv_sec * 1000000LL + time->tv_nsec / 1000, 0;
}

#ifdef __APPLE__
/* std::this_thread::sleep_for. On macOS, libc++ is bound to the system's own nanosleep. */
void _ZNSt3__111this_thread9sleep_forERKNS_6chrono8durationIxNS_5ratioILl1ELl1000000000EEEEE(void) {}
#endif
