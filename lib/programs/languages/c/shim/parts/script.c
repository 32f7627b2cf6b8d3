/* Reads instructions, makes draws and reports events. */

#define FINEST 2147483648LL
#define MAX_LINE (1 << 25)

/* Shared with every fork, so that the server reads on from where a run stopped.
   Nothing is on the heap, which a program should find as clean as ever. */
static struct {
  char chunk[1 << 16], line[MAX_LINE], outcomes[MAX_LINE];
  char *next_outcome;
  long used, filled, reports_left;
  long long state;
} *script;

static pthread_mutex_t drawing = PTHREAD_MUTEX_INITIALIZER;
static int instructions;
int loaded_dice_scripted;

/* The protocol's CLOCK. */
static long long clock_start;

static void take_over_streams(void) {
  token = getenv("LOADED_DICE_TOKEN");
  script = mmap(NULL, sizeof *script, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  /* A program may close its own streams, or lend them to another. */
  instructions = fcntl(0, F_DUPFD_CLOEXEC, 100);
  events = fcntl(1, F_DUPFD_CLOEXEC, 100);
  close(0);
  if (!token || script == MAP_FAILED || open("/dev/null", O_RDONLY) != 0) abort();
  setvbuf(stdout, NULL, _IONBF, 0);
}

static void mark(const char *event) {
  if (is_traced) catch_up();
  else fflush(stdout);
  send_event(event, "", 0);
}

static char next_byte(void) {
  if (script->used == script->filled) {
    long size = read(instructions, script->chunk, sizeof script->chunk);
    if (size <= 0) _exit(0);
    script->used = 0;
    script->filled = size;
  }
  return script->chunk[script->used++];
}

/* Reads an instruction into `line`, and gives the first letter of its verb. */
static char next_instruction(void) {
  char *end = script->line;
  while ((*end++ = next_byte()) != '\n') {
    if (end == script->line + MAX_LINE - 1) abort();
  }
  *end = 0;
  return script->line[0];
}

/* Takes up the outcomes of the instruction, if it has any, and gives its text. */
static char *take_outcomes(void) {
  char *listed = strchr(script->line, ' ') + 1;
  size_t size = strcspn(listed, " ");
  if (size > 0) {
    pthread_mutex_lock(&drawing);
    script->next_outcome = memcpy(script->outcomes, listed, size);
    script->outcomes[size] = 0;
    pthread_mutex_unlock(&drawing);
  }
  return listed + size + 1;
}

/* Skips what is left of the last run, and takes up the next. Says whether it is to be traced. */
static int await_run(void) {
  char verb;
  do verb = next_instruction();
  while (verb != 'r' && verb != 'o');
  loaded_dice_scripted = verb == 'r';
  script->next_outcome = "";
  char *text = take_outcomes();
  script->state = strtoll(text, &text, 10);
  script->reports_left = strtol(text, &text, 10);
  clock_start = strtoll(text, &text, 10);
  return *text == ' ';
}

/* Asks for a line. Gives NULL for the end of input. */
static const char *next_line(void) {
  char event[CALLS_SIZE + 8] = "read ";
  if (is_traced) list_calls(event + 5, NULL);
  mark(event);
  char verb = next_instruction();
  if (verb == 's') _exit(0);
  const char *text = take_outcomes();
  return verb == 'e' ? NULL : text;
}

typedef struct {
  long long index, count;
  double fraction;
} Outcome;

/* `asked` is a format, which may use the two numbers. */
static Outcome draw(const char *asked, double first, double second) {
  pthread_mutex_lock(&drawing);
  if (script->reports_left > 0) {
    script->reports_left--;
    char event[CALLS_SIZE + 100] = "draw ";
    snprintf(event + 5, 90, asked, first, second);
    list_calls(strchr(event, 0), NULL);
    mark(event);
  }
  long long index, count = FINEST;
  char *next = script->next_outcome;
  if (*next) {
    index = strtoll(next, &next, 10);
    count = strtoll(next + 1, &next, 10);
    script->next_outcome = next + (*next == ',');
  } else {
    index = script->state = script->state * 48271 % (FINEST - 1);
  }
  pthread_mutex_unlock(&drawing);
  return (Outcome){index, count, ((double)index + 0.5) / (double)count};
}

double loaded_dice_fraction(void) { return draw("fraction ", 0, 0).fraction; }

long loaded_dice_integer(void) {
  Outcome it = draw("integer ", 0, 0);
  return (long long)(it.fraction * (double)(FINEST / it.count)) * it.count + it.index;
}

unsigned long long loaded_dice_above(double low, double high) {
  double fraction = draw("%.0f %.0f ", low, high).fraction;
  return high < low ? 0 : (unsigned long long)(fraction * (high - low + 1));
}

long *loaded_dice_deal(long wanted, long size) {
  long *dealt = malloc((size_t)(wanted + size + 1) * sizeof *dealt);
  if (!dealt) abort();
  /* A Fenwick tree counts the items left, so that a long shuffle is quick. */
  long *left = dealt + wanted, top = 1;
  for (long at = 1; at <= size; at++) left[at] = at & -at;
  while (top * 2 <= size) top *= 2;

  for (long place = 0; place < wanted; place++) {
    double choices = (double)(size - place);
    long skip = (long)(draw("deal %.0f ", choices, 0).fraction * choices), item = 0;
    for (long step = top; step > 0; step /= 2) {
      if (item + step > size) continue;
      if (left[item + step] > skip) left[item + step]--;
      else skip -= left[item += step];
    }
    dealt[place] = item;
  }
  return dealt;
}
