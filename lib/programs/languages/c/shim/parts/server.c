/* Forks the program for each run, before any of its own code has run. */

/* Copies what is waiting in a pipe, and says whether there was any. */
static int relay(int from, int to) {
  static char text[1 << 16];
  ssize_t size = read(from, text, sizeof text);
  return size > 0 && write(to, text, (size_t)size) > 0;
}

#ifdef __linux__
/* Ends every descendant: orphans come to this process. Gives 0 if it cannot. */
static int end_strays(int errors) {
  while (waitpid(-1, NULL, WNOHANG) >= 0) {
    char path[64], first[32] = "";
    sprintf(path, "/proc/self/task/%d/children", getpid());
    int file = open(path, O_RDONLY);
    ssize_t size = read(file, first, sizeof first - 1);
    close(file);
    pid_t child = size > 0 ? atoi(first) : 0;
    if (child <= 0 || kill(child, SIGKILL) < 0) return 0;
    waitpid(child, NULL, 0);
  }
  return 1;
}
#else
/* Gives 0 if a descendant lives on, and so holds the pipe open. The harness then ends them all. */
static int end_strays(int errors) {
  struct pollfd pipe = {.fd = errors, .events = POLLIN};
  return poll(&pipe, 1, 0) > 0 && pipe.revents & POLLHUP;
}
#endif

static void wake(int number) {}

/* Waits for a run to end, and reports how it did. SIGCHLD is blocked except in `usual`. */
static void watch(pid_t run, int errors, const sigset_t *usual) {
  int how, spilt = 0;
  while (waitpid(run, &how, WNOHANG) == 0) {
    if (pselect(0, NULL, NULL, NULL, &(struct timespec){.tv_nsec = 20000000}, usual) < 0) continue;
    if (harness_has_gone()) {
      kill(run, SIGKILL);
      end_strays(errors);
      _exit(1);
    }
    /* A slow run may be stuck, or flooding, so its errors cannot wait for its end. */
    spilt |= relay(errors, 2);
  }
  int status = WIFSIGNALED(how) ? 128 + WTERMSIG(how) : WEXITSTATUS(how);

  /* Only by ending can this process keep strays, or text in another pipe, from the next run. */
  if (!end_strays(errors) || spilt) {
    relay(errors, 2);
    _exit(status);
  }
  char done[16];
  snprintf(done, sizeof done, "done %d", status);
  mark("errors");
  while (relay(errors, 1)) continue;
  mark(done);
}

/* Returns only in a fork, which goes on to be the program. Says whether it is to be traced. */
static int serve(void) {
  sigset_t ended, usual;
  sigemptyset(&ended);
  sigaddset(&ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &ended, &usual);
  signal(SIGCHLD, wake);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif

  for (;;) {
    int traced = await_run(), errors[2];
    pid_t run;
    if (pipe(errors) < 0) abort();
    mark("start");
    if ((run = fork()) < 0) abort();
    if (run == 0) dup2(errors[1], 2);
    close(errors[1]);
    if (run > 0) {
      fcntl(errors[0], F_SETFL, O_NONBLOCK);
      watch(run, errors[0], &usual);
    }
    close(errors[0]);
    if (run > 0) continue;

#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return traced;
  }
}

__attribute__((constructor)) static void begin(void) {
  take_over_streams();
  plug_keyboard();
  if (LOADED_DICE_DEBUGGING) {
    await_run();
    await_debugger();
    mark("start");
  } else if (serve()) {
    trace_steps();
  }
  trace_crashes();
}
