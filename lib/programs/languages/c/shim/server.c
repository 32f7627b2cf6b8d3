/* Forks the program for each run, before any of its own code has run. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "loaded_dice.h"

static sigset_t child_ended;

static void crashed(int number) {
  char calls[CALLS_SIZE], text[CALLS_SIZE + 16];
  loaded_dice_list_calls(calls);
  if (write(2, text, (size_t)sprintf(text, "\n@calls %s", calls)) < 0) _exit(128 + number);
  raise(number);
}

static void trace_crashes(void) {
  static char stack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  struct sigaction action = {.sa_handler = crashed, .sa_flags = SA_ONSTACK | (int)SA_RESETHAND};
  int signals[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL, SIGBUS};
  for (int at = 0; at < 5; at++) sigaction(signals[at], &action, NULL);
}

/* Copies what is waiting in a pipe, and says whether there was any. */
static int relay(int from, int to) {
  static char text[1 << 16];
  ssize_t size = read(from, text, sizeof text);
  return size > 0 && write(to, text, (size_t)size) > 0;
}

/* Ends every descendant: orphans come to this process. Gives 0 if it cannot. */
static int end_children(void) {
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

static int harness_has_gone(void) { return poll(&(struct pollfd){.fd = 1}, 1, 0) > 0; }

/* Waits for a run to end, and reports how it did. */
static void watch(pid_t run, int errors) {
  int how, spilt = 0;
  while (waitpid(run, &how, WNOHANG) == 0) {
    if (sigtimedwait(&child_ended, NULL, &(struct timespec){.tv_nsec = 20000000}) > 0) continue;
    if (harness_has_gone()) {
      end_children();
      _exit(1);
    }
    /* A slow run may be stuck, or flooding, so its errors cannot wait for its end. */
    spilt |= relay(errors, 2);
  }
  int status = WIFSIGNALED(how) ? 128 + WTERMSIG(how) : WEXITSTATUS(how);

  /* Only by ending can this process keep strays, or text in another pipe, from the next run. */
  if (!end_children() || spilt) {
    relay(errors, 2);
    _exit(status);
  }
  char done[16];
  sprintf(done, "done %d", status);
  loaded_dice_mark("errors");
  while (relay(errors, 1)) continue;
  loaded_dice_mark(done);
}

/* Returns only in a fork, which goes on to be the program. */
__attribute__((constructor)) static void serve(void) {
  loaded_dice_connect();
  loaded_dice_plug_keyboard();
  trace_crashes();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, NULL);

  for (;;) {
    loaded_dice_await_run();
    int errors[2];
    pid_t run;
    if (pipe(errors) < 0) abort();
    loaded_dice_mark("start");
    if ((run = fork()) < 0) abort();
    if (run == 0) dup2(errors[1], 2);
    close(errors[1]);
    if (run > 0) {
      fcntl(errors[0], F_SETFL, O_NONBLOCK);
      watch(run, errors[0]);
    }
    close(errors[0]);
    if (run == 0) break;
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigprocmask(SIG_UNBLOCK, &child_ended, NULL);
}
