/* Linked into a C or C++ program, to run it under the protocol that protocol.ts
   describes. The linker's --wrap sends the program's calls here. */

#define _GNU_SOURCE
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static FILE *instructions;
static const char *token;
static char *line, *outcomes, *next_outcome;
static const char *typed = "";
static int ended;
int loaded_dice_scripted;

static void mark(const char *event) {
  fflush(stdout);
  dprintf(1, "%c%s %s\n", 0, token, event);
}

/* Reads an instruction and gives its text. Its verb is left at the start of `line`. */
static const char *instruction(void) {
  static size_t size;
  if (getline(&line, &size, instructions) < 0 || line[0] == 's') _exit(0);
  char *listed = strchr(line, ' ') + 1, *text = strchr(listed, ' ') + 1;
  if (text - listed > 1) {
    free(outcomes);
    next_outcome = outcomes = strndup(listed, (size_t)(text - listed - 1));
  }
  return text;
}

static double draw(const char *event, long *index, long *count) {
  mark(event);
  *index = strtol(next_outcome, &next_outcome, 10);
  *count = strtol(next_outcome + 1, &next_outcome, 10);
  next_outcome = *next_outcome ? next_outcome + 1 : outcomes;
  return ((double)*index + 0.5) / (double)*count;
}

static long any_integer(void) {
  long index, count;
  double fraction = draw("draw integer", &index, &count);
  return (long)(fraction * (double)(2147483648L / count)) * count + index;
}

double loaded_dice_fraction(void) {
  long index, count;
  return draw("draw fraction", &index, &count);
}

long long loaded_dice_between(long long low, long long high) {
  char event[64];
  long index, count;
  snprintf(event, sizeof event, "draw %lld %lld", low, high);
  return low + (long long)(draw(event, &index, &count) * ((double)high - (double)low + 1));
}

#define SCRIPT(type, name, value)                                                                  \
  type __real_##name(void);                                                                        \
  type __wrap_##name(void) { return loaded_dice_scripted ? (type)value : __real_##name(); }
SCRIPT(int, rand, any_integer())
SCRIPT(long, random, any_integer())
SCRIPT(long, lrand48, any_integer())
SCRIPT(double, drand48, loaded_dice_fraction())

int __wrap_sleep(void) { return 0; }
int __wrap_usleep(void) { return 0; }
int __wrap_nanosleep(void) { return 0; }

/* Gives one line a read, as a terminal does. */
static ssize_t keyboard(void *cookie, char *buffer, size_t size) {
  (void)cookie;
  if (!*typed && !ended) {
    mark("read");
    typed = instruction();
    ended = line[0] == 'e';
    if (ended) typed = "";
  }
  size = strnlen(typed, size);
  memcpy(buffer, typed, size);
  typed += size;
  return (ssize_t)size;
}

ssize_t __real_read(int fd, void *buffer, size_t size);
ssize_t __wrap_read(int fd, void *buffer, size_t size) {
  return fd == 0 ? keyboard(NULL, buffer, size) : __real_read(fd, buffer, size);
}

/* Lists the calls that led to a crash, for the harness to turn into lines. */
static void crashed(int number) {
  void *frames[32];
  int count = backtrace(frames, 32);
  /* Frame 2 is where it stopped. Later ones are return addresses, just past their calls. */
  for (int at = 2; at < count; at++) dprintf(2, "\n@frame %p", (void *)((char *)frames[at] - (at > 2)));
  raise(number);
}

__attribute__((constructor(101))) static void start(void) {
  static char stack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  struct sigaction action = {.sa_handler = crashed, .sa_flags = SA_ONSTACK | (int)SA_RESETHAND};
  int signals[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL, SIGBUS};
  for (int at = 0; at < 5; at++) sigaction(signals[at], &action, NULL);

  token = getenv("LOADED_DICE_TOKEN");
  instructions = fdopen(dup(0), "r");
  stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = keyboard});
  setvbuf(stdout, NULL, _IONBF, 0);
  instruction();
  loaded_dice_scripted = line[0] == 'r';
  mark("start");
}
