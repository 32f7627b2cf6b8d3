/* Says where the program is when it crashes, and in a traced run when it prints and every so often.

   A traced run prints into pipes that raise SIGIO. The signal comes before the write returns, so
   its handler sees the calls that printed, whichever library they went through. */

static int is_traced;
static int printed, complained, true_errors = 2;

/* Set once there is a second thread or process: a signal does not say which of them printed. */
static volatile int is_shared;
static void share(void) { is_shared = 1; }

int pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*run)(void *), void *with) {
  share();
  return REAL(pthread_create)(thread, how, run, with);
}

/* Text that was held back would be put down to the line that let it go. */
int setvbuf(FILE *stream, char *buffer, int mode, size_t size) {
  return is_traced && stream == stdout ? 0 : REAL(setvbuf)(stream, buffer, mode, size);
}

/* Set while a line of standard error is unfinished: `cerr` writes one message in many pieces. */
static int is_mid_aside;

/* Every signal must be blocked. */
static void pass_on(const char *calls) {
  static pthread_mutex_t passing = PTHREAD_MUTEX_INITIALIZER;
  static char text[1 << 16];
  char event[CALLS_SIZE + 8];
  pthread_mutex_lock(&passing);
  for (long size; (size = read(printed, text, sizeof text)) > 0;) {
    send_event(strcat(strcpy(event, "print "), calls), text, size);
    is_mid_aside = 0;
  }
  for (long size; (size = read(complained, text, sizeof text)) > 0;) {
    send_event(is_mid_aside ? NULL : strcat(strcpy(event, "aside "), calls), text, size);
    is_mid_aside = text[size - 1] != '\n';
    if (write(true_errors, text, (size_t)size) < 0) break;
  }
  pthread_mutex_unlock(&passing);
}

/* Sends any text of a traced run that no signal has told of yet. */
__attribute__((destructor)) static void catch_up(void) {
  if (!is_traced) return;
  sigset_t all, usual;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &usual);
  pass_on("");
  is_mid_aside = 0;
  pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

static void stepped(int number, siginfo_t *about, void *context) {
  int error = errno;
  char event[CALLS_SIZE + 8] = "spin ", *calls = event + 5;
  if (!is_shared) list_calls(calls, context);
  if (number == SIGIO) pass_on(calls);
  else send_event(event, "", 0);
  errno = error;
}

static void crashed(int number, siginfo_t *about, void *context) {
  char text[CALLS_SIZE + 8] = "\n@calls ";
  list_calls(text + 8, context);
  if (write(true_errors, text, strlen(text)) < 0) _exit(128 + number);
  signal(number, SIG_DFL);
  raise(number);
}

/* The program's own stack may be full, and what is left on it must not change. */
static void on_signal(int number, void (*handle)(int, siginfo_t *, void *)) {
  struct sigaction action = {.sa_sigaction = handle};
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  sigfillset(&action.sa_mask);
  sigaction(number, &action, NULL);
}

static void trace_crashes(void) {
  static char stack[1 << 17];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  int signals[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL, SIGBUS, SIGTRAP};
  /* The last is a debugger's, and on Arm also the compiler's way to stop a program. */
  for (int at = 0; at < 6 - LOADED_DICE_DEBUGGING; at++) on_signal(signals[at], crashed);
}

/* Puts a pipe in place of a descriptor, and gives its other end. */
static int tap(int file) {
  int ends[2];
  if (pipe(ends) < 0) abort();
  int far = fcntl(ends[0], F_DUPFD_CLOEXEC, 100);
  dup2(ends[1], file);
  close(ends[0]);
  close(ends[1]);
  fcntl(far, F_SETOWN, getpid());
  fcntl(far, F_SETFL, O_NONBLOCK | O_ASYNC);
  return far;
}

static void trace_steps(void) {
  /* The first listing sets things up, which a handler could not do safely. */
  list_calls((char[CALLS_SIZE]){0}, NULL);
  on_signal(SIGIO, stepped);
  on_signal(SIGPROF, stepped);
  true_errors = fcntl(2, F_DUPFD_CLOEXEC, 100);
  printed = tap(1);
  complained = tap(2);
  is_traced = 1;
  pthread_atfork(share, NULL, NULL);
  struct timeval spin = {.tv_usec = 20000};
  setitimer(ITIMER_PROF, &(struct itimerval){spin, spin}, NULL);
}
