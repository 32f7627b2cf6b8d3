/* Holds the program until a debugger has attached to its process. No port is opened. */

#ifdef __APPLE__
#include <sys/sysctl.h>

static int has_debugger(void) {
  struct kinfo_proc about = {0};
  int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()};
  sysctl(question, 4, &about, &(size_t){sizeof about}, NULL, 0);
  return about.kp_proc.p_flag & P_TRACED;
}

#else
static int has_debugger(void) {
  char status[4096] = "";
  int file = open("/proc/self/status", O_RDONLY);
  long size = read(file, status, sizeof status - 1);
  close(file);
  return size > 0 && !strstr(status, "TracerPid:\t0\n");
}
#endif

static void await_debugger(void) {
#ifdef __linux__
  /* Yama, as Ubuntu sets it, lets only a parent attach. This lets the same user do it. */
  prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
#endif
  printf("held %d\n", getpid());
  /* A debugger stops the process a moment after it shows, so the wait comes after the look. */
  for (int seen = 0; !seen; select(0, NULL, NULL, NULL, &(struct timeval){0, 50000})) {
    if (harness_has_gone()) _exit(1);
    seen = has_debugger();
  }
}
