/* Lists the program's calls under way, as addresses for lines.ts to turn into lines.
   A signal's handler passes its context to `list_calls`, and all others NULL. */

#define CALLS_SIZE 240

/* Says whether there is room for another. */
static int add_call(char *list, uintptr_t address) {
  size_t size = strlen(list);
  if (address) snprintf(list + size, CALLS_SIZE - size, "%lx,", (unsigned long)address);
  return size + 40 < CALLS_SIZE;
}

#ifdef __APPLE__
#include <execinfo.h>
#include <mach-o/dyld.h>
#include <sys/ucontext.h>

/* Gives 0 for an address in a library. The program is loaded somewhere new each time. */
static uintptr_t in_program(uintptr_t address) {
  const struct mach_header_64 *header = (void *)_dyld_get_image_header(0);
  const struct segment_command_64 *code = (void *)(header + 1);
  while (strcmp(code->segname, SEG_TEXT)) code = (void *)((char *)code + code->cmdsize);
  address -= (uintptr_t)_dyld_get_image_vmaddr_slide(0);
  return address - code->vmaddr < code->vmsize ? address : 0;
}

/* Every frame here points to the last, but the chain leaves out where a signal struck. */
static void list_calls(char list[CALLS_SIZE], void *context) {
  void *frame = __builtin_frame_address(0), *returns[64];
  *list = 0;
  if (context) {
    mcontext_t machine = ((ucontext_t *)context)->uc_mcontext;
#ifdef __arm64__
    uintptr_t struck = in_program(machine->__ss.__pc), caller = machine->__ss.__lr;
    frame = (void *)machine->__ss.__fp;
#else
    uintptr_t struck = in_program(machine->__ss.__rip), caller = 0;
    frame = (void *)machine->__ss.__rbp;
#endif
    /* A small function of a library's may have no frame. */
    add_call(list, struck ? struck : in_program(caller - 1));
  }
  int count = backtrace_from_fp(frame, returns, 64);
  /* A return address is just past its call. */
  for (int at = 0; at < count && add_call(list, in_program((uintptr_t)returns[at] - 1));) at++;
}

#else
#include <unwind.h>

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *list) {
  int interrupted;
  /* A return address is just past its call. */
  uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
  address -= !interrupted;
  /* The program is linked at a low address, and libraries load far above. */
  return add_call(list, address < 1 << 30 ? address : 0) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void list_calls(char list[CALLS_SIZE], void *context) {
  *list = 0;
  _Unwind_Backtrace(add_frame, list);
}
#endif
