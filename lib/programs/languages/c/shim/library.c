/* Stands in for the C library's chance, keyboard and sleep. A program's own
   function of the same name comes first, as it would without the shim. */

#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#include "loaded_dice.h"

/* The C library's own function of this name. */
#define REAL(name)                                                                                 \
  ({                                                                                               \
    static __typeof__(name) *real;                                                                 \
    real ? real : (real = dlsym(RTLD_NEXT, #name));                                                \
  })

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

#pragma GCC diagnostic ignored "-Wunused-parameter"
unsigned sleep(unsigned seconds) { return 0; }
int usleep(useconds_t microseconds) { return 0; }
int nanosleep(const struct timespec *time, struct timespec *left) { return 0; }

/* Set once the program has put a file of its own in place of the keyboard. */
static int redirected;

/* Gives one line a read, as a terminal does. */
ssize_t read(int file, void *buffer, size_t size) {
  static const char *typed = "";
  if (file != 0 || redirected) return syscall(SYS_read, file, buffer, size);
  if (typed && !*typed) typed = loaded_dice_read();
  if (!typed) return 0;
  size = strnlen(typed, size);
  memcpy(buffer, typed, size);
  typed += size;
  return (ssize_t)size;
}

static ssize_t read_keyboard(void *cookie, char *buffer, size_t size) {
  return read(0, buffer, size);
}

/* With a terminal's answer, fflush(stdin) and cin.sync() do nothing, and do not fail. */
static int seek_keyboard(void *cookie, off64_t *offset, int whence) {
  errno = ESPIPE;
  return -1;
}

void loaded_dice_plug_keyboard(void) {
  cookie_io_functions_t keyboard = {.read = read_keyboard, .seek = seek_keyboard};
  stdin = fopencookie(NULL, "r", keyboard);
  stdin->_fileno = 0;
}

/* The real one crashes on a stream that is no file. */
FILE *freopen(const char *path, const char *mode, FILE *stream) {
  if (stream != stdin) return REAL(freopen)(path, mode, stream);
  if (!path || !strcmp(path, "/dev/tty") || !strcmp(path, "/dev/stdin")) return stdin;
  redirected = 1;
  close(0);
  return open(path, O_RDONLY) == 0 ? stdin : NULL;
}

/* std::wcin reads with these two, which also need a file. */
static wint_t put_back = WEOF;

wint_t ungetwc(wint_t letter, FILE *stream) {
  return stream == stdin ? put_back = letter : REAL(ungetwc)(letter, stream);
}

wint_t getwc(FILE *stream) {
  if (stream != stdin) return REAL(getwc)(stream);
  wint_t held = put_back;
  put_back = WEOF;
  if (held != WEOF) return held;
  mbstate_t state = {0};
  for (int byte; (byte = getchar()) != EOF;) {
    wchar_t letter;
    size_t size = mbrtowc(&letter, &(char){(char)byte}, 1, &state);
    if (size != (size_t)-2) return size == (size_t)-1 ? WEOF : (wint_t)letter;
  }
  return WEOF;
}

/* std::ios::sync_with_stdio(false) would hold text back past the events that follow it. */
_Bool __wrap__ZNSt8ios_base15sync_with_stdioEb(_Bool wanted) { return 1; }
