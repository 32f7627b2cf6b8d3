/* A shared library that a C or C++ program is linked with, to run it under the protocol that
   protocol.ts describes. Each part may use those before it. */

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "loaded_dice.h"

/* The C library's own function of this name. */
#define REAL(name)                                                                                 \
  ({                                                                                               \
    static __typeof__(name) *real;                                                                 \
    real ? real : (real = dlsym(RTLD_NEXT, #name));                                                \
  })

#include "parts/calls.c"
#include "parts/events.c"
#include "parts/trace.c"
#include "parts/script.c"
#include "parts/keyboard.c"
#include "parts/library.c"
#include "parts/hold.c"
#include "parts/server.c"
